/** Who took what of the pots that hi-lo halves. */

import type { Award, Winner } from '../../../engine/hand/events';
import { paidFrom } from '../../../engine/hand/follow';
import type { Chips, Seat } from '../../../engine/units';

export interface Halves {
  high: Chips;
  low: Chips;
  /** Such as "Hi ½ Lo ¼": the seat's shares of the first pot from which it is paid. */
  label: string;
}

const FRACTIONS = ['½', '¼', '⅙', '⅛'];

/** Null for a seat that has won nothing, and in a hand in which no pot was halved. */
export function halvesOf(awards: readonly Award[], seat: Seat): Halves | null {
  const isHere = (winner: Winner): boolean => winner.seat === seat;
  const first = awards.find((award) => paidFrom(award).some(isHere));
  if (!first || !awards.some((award) => award.lowWinners)) return null;

  const total = (winners: Winner[]): Chips =>
    winners.filter(isHere).reduce((sum, winner) => sum + winner.chips, 0);
  const share = (half: string, winners: Winner[]): string[] =>
    winners.some(isHere) ? [`${half} ${fractionOf(winners.length)}`] : [];
  const shares = first.lowWinners
    ? [...share('Hi', first.winners), ...share('Lo', first.lowWinners)]
    : ['Hi'];
  return {
    high: total(awards.flatMap((award) => award.winners)),
    low: total(awards.flatMap((award) => award.lowWinners ?? [])),
    label: awards.flatMap(paidFrom).every(isHere) ? 'Scoop' : shares.join(' '),
  };
}

/** Of the whole pot, for each of this many who share a half. */
export function fractionOf(ways: number): string {
  return FRACTIONS[ways - 1] ?? `1/${2 * ways}`;
}
