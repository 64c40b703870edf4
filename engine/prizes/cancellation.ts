import type { Cents, Chips } from '../units';
import { apportion, sumOf } from './apportion';
import { divideByChips } from './by-chips';
import type { Ladder } from './plan';

/**
 * What the survivors of a cancelled event get from its pool, all in credits. Odd cents favour those
 * listed first, so list them by better place, then earlier entry.
 */
export function cancellationPrizes(ladder: Ladder, stacks: readonly Chips[]): Cents[] {
  const left = stacks.length;
  if (left <= ladder.prizesCents.length) {
    return divideByChips(ladder.prizesCents.slice(0, left), stacks);
  }

  // Half equally and half by chips is 1/left + stack/chips, here over a common denominator.
  const chips = BigInt(sumOf(stacks));
  const weights = stacks.map((stack) => chips + BigInt(left) * BigInt(stack));
  return apportion(sumOf(ladder.prizesCents), weights);
}
