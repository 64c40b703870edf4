/** Hole cards as players write them: `AK`, `AKs`, `AKo`, `AsKd`, `QQ+`, `A`, or several with commas. */

import {
  RANKS,
  rankOf,
  suitOf,
  type Card,
  type HoleCards,
  type Rank,
  type Suit,
} from '../cards/card';
import { refuse, type Outcome } from '../outcome';

interface Wanted {
  rank: Rank;
  suit: Suit | null;
}

export interface CardPattern {
  cards: Wanted[];
  /** Null if either will do. */
  suited: boolean | null;
}

const SUIT_SIGNS: Record<string, string> = { '♠': 's', '♥': 'h', '♦': 'd', '♣': 'c' };

/** As in `AK QQ+`, and not in `As Kd`. */
const SPACE_BETWEEN_HANDS = /(?<=[2-9tjqka]{2}[so]?\+?) +(?=[2-9tjqka]{2})/g;

export const CARDS_PROBLEM = 'Write cards as AK, AKs, AKo, AsKd or QQ+, with commas between hands.';

export function readCardSearch(text: string): Outcome<'bad-cards', { patterns: CardPattern[] }> {
  const hands = text
    .toLowerCase()
    .replace(SPACE_BETWEEN_HANDS, ',')
    .replace(/[\s\uFE0F]/g, '')
    .replace(/[♠♥♦♣]/g, (sign) => SUIT_SIGNS[sign] ?? sign)
    .replaceAll('10', 't')
    .split(',')
    .filter((hand) => hand !== '')
    .map(patternsOf);
  if (hands.length === 0 || hands.some((patterns) => patterns.length === 0))
    return refuse('bad-cards');
  return { ok: true, patterns: hands.flat() };
}

/** None for text that names no hand. */
function patternsOf(hand: string): CardPattern[] {
  const two = /^([2-9tjqka])([2-9tjqka])([so]?)(\+?)$/.exec(hand);
  if (!two) {
    if (!/^([2-9tjqka][shdc]?){1,4}$/.test(hand)) return [];
    const cards = Array.from(hand.matchAll(/(.)([shdc])?/g), ([, rank = '', suit]) => ({
      rank: rank.toUpperCase() as Rank,
      suit: (suit ?? null) as Suit | null,
    }));
    return [{ cards, suited: null }];
  }
  const [, first = '', second = '', suits, andUp] = two;
  const values = [first, second].map((rank) => RANKS.indexOf(rank.toUpperCase() as Rank));
  const [high, low] = [Math.max(...values), Math.min(...values)];
  if (high === low && suits === 's') return [];
  // `QQ+` raises the pair, and `ATs+` the kicker.
  const kickers = RANKS.slice(low, !andUp ? low + 1 : high === low ? undefined : high);
  return kickers.map((rank) => ({
    cards: [high === low ? rank : (RANKS[high] as Rank), rank].map((each) => ({
      rank: each,
      suit: null,
    })),
    suited: suits ? suits === 's' : null,
  }));
}

/** Of four hole cards, any may be the ones that fit. */
export function fitsAny(patterns: readonly CardPattern[], hole: HoleCards): boolean {
  return patterns.some((pattern) => fits(pattern, hole, []));
}

function fits(pattern: CardPattern, hole: HoleCards, chosen: Card[]): boolean {
  const wanted = pattern.cards[chosen.length];
  if (!wanted) return pattern.suited !== new Set(chosen.map(suitOf)).size > 1;
  return hole.some(
    (card) =>
      rankOf(card) === wanted.rank &&
      (wanted.suit ?? suitOf(card)) === suitOf(card) &&
      !chosen.includes(card) &&
      fits(pattern, hole, [...chosen, card]),
  );
}
