import type { Bounty } from '../event/bounty';
import type { Cents } from '../units';

/** How an event's pool is divided. */
export type PrizePlan =
  | { kind: 'standard' }
  /** The curve, paying this percentage of the entries. */
  | { kind: 'share-paid'; percent: number }
  | { kind: 'winner-takes-all' }
  /** Hundredths of a percent for each place, first place first, summing to 10,000. */
  | { kind: 'percentages'; basisPoints: number[] }
  /** A satellite: seats in its target, each costing the target's buy-in plus fee. */
  | { kind: 'seats'; seatCostCents: Cents };

export interface Ladder {
  /** First place first. A seat counts at its cost. */
  prizesCents: Cents[];
  /** How many of the top places win a seat: 0 outside satellites. */
  seats: number;
  seatCostCents: Cents;
}

interface Price {
  buyInCents: Cents;
  bounty?: Bounty;
}

/** What the players put into the pool: the buy-ins less their bounties, with rebuys and add-ons. */
export function paidIntoPool(price: Price, entries: number, purchasedCents: Cents = 0): Cents {
  return (price.buyInCents - (price.bounty?.cents ?? 0)) * entries + purchasedCents;
}

/** The house makes up the guarantee. The database's copy of this is `private.keep_prize_pool`. */
export function prizePool(
  price: Price & { guaranteeCents: Cents },
  entries: number,
  purchasedCents: Cents = 0,
): Cents {
  return Math.max(paidIntoPool(price, entries, purchasedCents), price.guaranteeCents);
}
