import { invariant } from '../invariant';
import type { Cents } from '../units';

/**
 * Divides `totalCents` in proportion to whole-number weights. Shares round down, and the cents left
 * over go one each by largest fraction, then to whoever is listed first.
 */
export function apportion(totalCents: Cents, weights: readonly (number | bigint)[]): Cents[] {
  const total = BigInt(totalCents);
  const whole = weights.reduce<bigint>((sum, weight) => sum + BigInt(weight), 0n);
  invariant(whole > 0n, 'credits are divided among nobody');

  const shares = weights.map((weight) => {
    const product = total * BigInt(weight);
    return { cents: Number(product / whole), fraction: product % whole };
  });
  const leftOver = totalCents - sumOf(shares.map((share) => share.cents));
  const byFraction = shares.toSorted((a, b) => Number(b.fraction - a.fraction));
  for (const share of byFraction.slice(0, leftOver)) share.cents++;
  return shares.map((share) => share.cents);
}

/** Equal shares, the odd cents going to those listed first. */
export function shareEqually(totalCents: Cents, ways: number): Cents[] {
  const odd = totalCents % ways;
  const each = (totalCents - odd) / ways;
  return Array.from({ length: ways }, (_, index) => (index < odd ? each + 1 : each));
}

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}
