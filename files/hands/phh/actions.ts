import { isCard, type Card } from '../../../engine/cards/card';
import type { Chips } from '../../../engine/units';
import { PhhFault, quoted, type ActionSource } from './fault';

/** Null for a card that the file does not know. */
export type RecordedCard = Card | null;

type Meaning =
  | { type: 'deal'; player: number; cards: RecordedCard[] }
  | { type: 'board'; cards: RecordedCard[] }
  | { type: 'fold' | 'check-or-call' | 'muck'; player: number }
  | { type: 'raise'; player: number; to: Chips }
  | { type: 'show'; player: number; cards: RecordedCard[] };

/** `player` is an index: 0 for `p1`. */
export type PhhAction = Meaning & { source: ActionSource };

const UNKNOWN_CARD = /^(?:\?[shdc?]|[2-9TJQKA]\?)$/;

/** Reads a hand's actions, leaving out those that are empty or only commentary. */
export function readActions(texts: readonly string[], playerCount: number): PhhAction[] {
  return texts.flatMap((text, index) => {
    const source = { number: index + 1, text };
    const words = text.replace(/#.*/s, '').match(/\S+/g);
    return words ? [{ ...meaningOf(words, playerCount, source), source }] : [];
  });
}

function meaningOf(words: string[], playerCount: number, source: ActionSource): Meaning {
  const [actor = '', verb = '', first = '', second = ''] = words;
  const player = (word: string): number => readPlayer(word, playerCount, source);

  switch (`${actor === 'd' ? 'd' : 'p'} ${verb}${' _'.repeat(Math.max(0, words.length - 2))}`) {
    case 'd dh _ _':
      return { type: 'deal', player: player(first), cards: readCards(second, source) };
    case 'd db _':
      return { type: 'board', cards: readCards(first, source) };
    case 'p f':
      return { type: 'fold', player: player(actor) };
    case 'p cc':
      return { type: 'check-or-call', player: player(actor) };
    case 'p cbr _':
      return { type: 'raise', player: player(actor), to: readChips(first, source) };
    case 'p sm':
      return { type: 'muck', player: player(actor) };
    case 'p sm _': {
      // A dash shows the cards that were dealt.
      const cards = first === '-' ? [] : readCards(first, source);
      return { type: 'show', player: player(actor), cards };
    }
    default:
      throw new PhhFault("this is not an action of hold'em or Omaha", source);
  }
}

function readPlayer(word: string, playerCount: number, source: ActionSource): number {
  const number = Number(/^p(\d+)$/.exec(word)?.[1]);
  if (number >= 1 && number <= playerCount) return number - 1;
  throw new PhhFault(`the players are p1 to p${playerCount}, not ${quoted(word)}`, source);
}

function readCards(word: string, source: ActionSource): RecordedCard[] {
  return Array.from(word.match(/..?/g) ?? [], (text) => {
    if (isCard(text)) return text;
    if (UNKNOWN_CARD.test(text)) return null;
    throw new PhhFault(`${quoted(text)} is not a card, such as As, Td or ??`, source);
  });
}

function readChips(word: string, source: ActionSource): Chips {
  // Three zeros after a point may as well be a thousands separator.
  if (/^\d+(?:\.00?)?$/.test(word) && Number.isSafeInteger(Number(word))) return Number(word);
  throw new PhhFault(`${quoted(word)} is not a whole number of chips`, source);
}
