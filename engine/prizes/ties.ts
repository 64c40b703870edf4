import type { Cents } from '../units';
import { shareEqually, sumOf } from './apportion';
import type { Ladder } from './plan';

export interface Prize {
  /** A seat counts at its cost. */
  prizeCents: Cents;
  seatWon: boolean;
}

/**
 * What `tied` players who all take `place` win, the earlier entry first. They share the prizes of
 * the places that they cover. A tie that spans the last seat is paid in credits.
 */
export function prizesAt(ladder: Ladder, place: number, tied: number): Prize[] {
  const last = place + tied - 1;
  const seatWon = last <= ladder.seats;
  const sharedCents = sumOf(ladder.prizesCents.slice(place - 1, last));
  return shareEqually(sharedCents, tied).map((prizeCents) => ({ prizeCents, seatWon }));
}
