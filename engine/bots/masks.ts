import { codeOf, type Card } from '../cards/card';

/** Sets of ranks are bit masks, with the deuce as bit 0. */
export interface Cards {
  ranks: number;
  bySuit: [number, number, number, number];
}

export const ALL_RANKS = 0x1fff;
export const ACE = 12;

export function masksOf(cards: readonly Card[]): Cards {
  const masks: Cards = { ranks: 0, bySuit: [0, 0, 0, 0] };
  for (const card of cards) {
    const code = codeOf(card);
    masks.ranks |= 1 << (code >> 2);
    masks.bySuit[(code & 3) as 0 | 1 | 2 | 3] |= 1 << (code >> 2);
  }
  return masks;
}

export function longestSuit({ bySuit }: Cards): number {
  return Math.max(count(bySuit[0]), count(bySuit[1]), count(bySuit[2]), count(bySuit[3]));
}

export function highest(ranks: number): number {
  return 31 - Math.clz32(ranks);
}

export function count(ranks: number): number {
  let total = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) total++;
  return total;
}
