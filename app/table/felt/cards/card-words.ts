import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../../../engine/cards/card';

const SUIT_NAMES: Record<Suit, string> = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' };
const RANK_NAMES: Partial<Record<Rank, string>> = {
  T: '10',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
  A: 'Ace',
};

export function cardName(card: Card): string {
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** A hand's name standing alone: "a pair of Kings" becomes "Pair of Kings". */
export function handCaption(name: string): string {
  const bare = name.replace(/^a /, '');
  return bare.charAt(0).toUpperCase() + bare.slice(1);
}

/** Without its ranks: "a full house, Kings full of Nines" becomes "Full house". */
export function handKind(name: string): string {
  return handCaption(name).replace(/,.*|^(Pair|High card) .*/, '$1');
}
