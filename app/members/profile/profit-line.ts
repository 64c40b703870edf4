import type { Result } from '../../../db/members/results';
import type { Cents } from '../../../engine/units';

/**
 * The profit before the oldest of these results and after each, oldest first. It is worked back
 * from the whole career's, so the line ends on that figure however many results are left out.
 */
export function runningTotals(
  profitCents: Cents,
  newestFirst: Pick<Result, 'prizeCents' | 'bountiesCents' | 'costCents'>[],
): Cents[] {
  let total = profitCents;
  const earlier = newestFirst.map(
    (result) => (total -= result.prizeCents + result.bountiesCents - result.costCents),
  );
  return [profitCents, ...earlier].reverse();
}

/** Round amounts for the chart's grid, lowest first. They span the totals and zero. */
export function gridLines(totals: Cents[]): Cents[] {
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const rough = Math.max(100, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
