import { must } from '../invariant';
import { rankOf, rankValue, type Card, type Rank } from './card';
import { bestFive, categoryOf, strengthOf, type Category } from './ranking';

const RANK_NAMES: Record<Rank, string> = {
  2: 'Deuce',
  3: 'Three',
  4: 'Four',
  5: 'Five',
  6: 'Six',
  7: 'Seven',
  8: 'Eight',
  9: 'Nine',
  T: 'Ten',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
  A: 'Ace',
};

export interface NamedHand {
  /** As a dealer would say it, in the wording that trackers read: "two pair, Kings and Nines". */
  name: string;
  /** The cards that play. */
  cards: Card[];
}

/** Names two hole cards, alone or with a board. */
export function nameHand(cards: readonly Card[]): NamedHand {
  if (cards.length < 5) {
    const sorted = cards.toSorted((a, b) => rankValue(b) - rankValue(a));
    const isPair = rankOf(must(sorted[0])) === rankOf(must(sorted[1]));
    return { name: wording(isPair ? 'pair' : 'high-card', sorted), cards: sorted };
  }
  const category = categoryOf(strengthOf(cards));
  const five = bestFive(cards, category);
  return { name: wording(category, five), cards: five };
}

function wording(category: Category, cards: readonly Card[]): string {
  const one = (index: number): string => RANK_NAMES[rankOf(must(cards[index]))];
  const many = (index: number): string => (one(index) === 'Six' ? 'Sixes' : `${one(index)}s`);

  switch (category) {
    case 'high-card':
      return `high card ${one(0)}`;
    case 'pair':
      return `a pair of ${many(0)}`;
    case 'two-pair':
      return `two pair, ${many(0)} and ${many(2)}`;
    case 'three-of-a-kind':
      return `three of a kind, ${many(0)}`;
    case 'straight':
      return `a straight, ${one(4)} to ${one(0)}`;
    case 'flush':
      return `a flush, ${one(0)} high`;
    case 'full-house':
      return `a full house, ${many(0)} full of ${many(3)}`;
    case 'four-of-a-kind':
      return `four of a kind, ${many(0)}`;
    case 'straight-flush':
      return one(0) === 'Ace' ? 'a Royal Flush' : `a straight flush, ${one(4)} to ${one(0)}`;
  }
}
