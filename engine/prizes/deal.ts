/** The last players' agreement to divide the prizes. Stored and published keys call it a `chop`. */
import { invariant } from '../invariant';
import type { Cents, Chips } from '../units';
import { shareEqually, sumOf } from './apportion';
import { divideByChips } from './by-chips';
import { icmEquities } from './icm';
import type { Ladder } from './plan';

export const DEAL_METHODS = ['icm', 'chips', 'equal'] as const;
export type DealMethod = (typeof DEAL_METHODS)[number];

export interface DealTerms {
  method: DealMethod;
  /** Kept out of the shares, for whoever goes on to win. With none, the deal ends the event. */
  playForCents: Cents;
}

/** The prizes that are still to be won: one for each player, and 0 for a place that is not paid. */
export function prizesLeft({ prizesCents }: Ladder, players: number): Cents[] {
  return Array.from({ length: players }, (_, place) => prizesCents[place] ?? 0);
}

/** Any more would leave first prize below second. Part of a seat cannot be played for. */
export function mostToPlayFor({ prizesCents: [first = 0, second = 0], seats }: Ladder): Cents {
  return seats > 0 ? 0 : first - second;
}

/** Each stack's share. Odd cents favour those listed first, so list the larger stacks first. */
export function dealShares(
  { method, playForCents }: DealTerms,
  [first = 0, ...others]: readonly Cents[],
  stacks: readonly Chips[],
): Cents[] {
  invariant(first - playForCents >= (others[0] ?? 0), 'too much is left to play for');
  const prizesCents = [first - playForCents, ...others];
  switch (method) {
    case 'icm':
      return icmEquities(prizesCents, stacks);
    case 'chips':
      return divideByChips(prizesCents, stacks);
    case 'equal':
      return shareEqually(sumOf(prizesCents), stacks.length);
  }
}

/** What so many players still compete for once they have their shares. */
export function ladderAfterDeal(playForCents: Cents, players: number): Ladder {
  const prizesCents = new Array<Cents>(players).fill(0).with(0, playForCents);
  return { prizesCents, seats: 0, seatCostCents: 0 };
}
