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

/** The buy-ins less their bounties, with what rebuys and add-ons paid; or the guarantee, if larger. */
export function prizePool(
  price: { buyInCents: Cents; bountyCents?: Cents; guaranteeCents: Cents },
  entries: number,
  purchasedCents: Cents = 0,
): Cents {
  const { buyInCents, bountyCents = 0, guaranteeCents } = price;
  return Math.max((buyInCents - bountyCents) * entries + purchasedCents, guaranteeCents);
}
