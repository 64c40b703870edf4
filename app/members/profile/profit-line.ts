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
