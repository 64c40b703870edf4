/** What an event's format does to its ladder. */

import type { Format } from '../event/kinds';
import { roundSizes } from '../event/rounds';
import type { Cents } from '../units';
import { shareEqually, sumOf } from './apportion';
import { cutLadder, paidPlaces } from './ladder';
import type { Ladder, PrizePlan } from './plan';

export interface PaidField {
  format: Format;
  seatsPerTable: number;
  entries: number;
  poolCents: Cents;
  /** With flights, once they have all ended. */
  qualifiers?: number | null;
}

export function placesPaidIn(plan: PrizePlan, field: PaidField): number {
  const usual = paidPlaces(plan, field.entries, field.poolCents);
  // Past the last table, only whole rounds are paid.
  const rounds = roundsOf(field).filter((players) => players <= usual);
  return Math.min(rounds[0] ?? usual, field.qualifiers ?? usual);
}

export function ladderFor(plan: PrizePlan, field: PaidField): Ladder {
  const ladder = cutLadder(plan, field.entries, field.poolCents, placesPaidIn(plan, field));
  const rounds = roundsOf(field);
  let { prizesCents } = ladder;
  // All who go out in one round tie, so the ladder shows what each of them gets.
  for (const [index, winners] of rounds.slice(1).entries()) {
    const tied = prizesCents.slice(winners, rounds[index]);
    if (tied.length === 0) continue;
    prizesCents = [
      ...prizesCents.slice(0, winners),
      ...shareEqually(sumOf(tied), tied.length),
      ...prizesCents.slice(winners + tied.length),
    ];
  }
  return { ...ladder, prizesCents };
}

function roundsOf({ format, entries, seatsPerTable }: PaidField): number[] {
  return format === 'shootout' ? roundSizes(entries, seatsPerTable) : [];
}
