import type { Cents } from '../units';
import type { Ladder } from './plan';

/** The places `from` to `to`, inclusive, each of which wins the same. */
export interface Tier {
  from: number;
  to: number;
  prizeCents: Cents;
  seat: boolean;
}

/** The ladder with equal neighbours joined: a few dozen rows for any field. */
export function tiersOf(ladder: Ladder): Tier[] {
  const tiers: Tier[] = [];
  ladder.prizesCents.forEach((prizeCents, index) => {
    const place = index + 1;
    const seat = place <= ladder.seats;
    const above = tiers.at(-1);
    if (above?.prizeCents === prizeCents && above.seat === seat) above.to = place;
    else tiers.push({ from: place, to: place, prizeCents, seat });
  });
  return tiers;
}
