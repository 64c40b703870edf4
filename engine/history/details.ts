import type { Bounty } from '../event/bounty';
import type { Cents, Seat } from '../units';

/** A final place, told with the last hand that its entry played. */
export interface Finish {
  seat: Seat;
  place: number;
  prizeCents: Cents;
}

/** What the room knows about a hand, beyond what happened at the table. */
export interface HandDetails {
  /** The hand's number in the whole room. */
  id: number;
  event: { id: string; name: string; buyInCents: Cents; bounty?: Bounty; feeCents: Cents };
  startedAt: Date;
  finishes: readonly Finish[];
}

export function decimalCredits(cents: Cents): string {
  return `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
}
