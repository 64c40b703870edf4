import { must } from '../invariant';
import type { Cents } from '../units';
import { sumOf } from './apportion';

/** The envelopes of a mystery bounty that hold one amount. */
export interface EnvelopeTier {
  cents: Cents;
  count: number;
  unopened: number;
}

/**
 * One for each player, largest first. The lower half are the smallest, the next quarter hold twice
 * that, the next eighth four times, and so on. The one at the top is half as large again as its
 * turn would make it, and takes what rounding the others has left.
 */
export function fillEnvelopes(poolCents: Cents, players: number): EnvelopeTier[] {
  const weights = Array.from({ length: players }, (_, index) => {
    return 2 ** Math.floor(Math.log2(players / (index + 1)));
  });
  const unit = roundDown(poolCents / (sumOf(weights) + must(weights[0]) / 2));
  // A pool of a few cents still gives everybody one, if the top can then stand out.
  const least = poolCents >= players + 2 ? 1 : 0;
  const others = weights.slice(1).map((weight) => Math.max(least, weight * unit));
  const tiers: EnvelopeTier[] = [];
  for (const cents of [poolCents - sumOf(others), ...others]) {
    const above = tiers.at(-1);
    if (above?.cents === cents) above.unopened = ++above.count;
    else tiers.push({ cents, count: 1, unopened: 1 });
  }
  return tiers;
}

export function countUnopened(tiers: readonly EnvelopeTier[]): number {
  return sumOf(tiers.map(({ unopened }) => unopened));
}

/** Opens the one at this index among the unopened, largest first, and gives its amount. */
export function openEnvelopeAt(tiers: readonly EnvelopeTier[], index: number): Cents {
  let before = 0;
  const tier = must(tiers.find(({ unopened }) => index < (before += unopened)));
  tier.unopened--;
  return tier.cents;
}

/** To whole cents and two significant digits. */
function roundDown(cents: number): Cents {
  const step = 10 ** Math.max(0, String(Math.floor(cents)).length - 2);
  return Math.floor(cents / step) * step;
}
