import { must } from '../invariant';
import { sumOf } from './apportion';
import type { PrizePlan } from './plan';

/** What is wrong with a plan, as a sentence for the admin, or null if it can be used. */
export function planProblem(plan: PrizePlan): string | null {
  switch (plan.kind) {
    case 'standard':
    case 'winner-takes-all':
      return null;
    case 'share-paid':
      return sharePaidProblem(plan.percent);
    case 'percentages':
      return percentagesProblem(plan.basisPoints);
    case 'seats':
      return Number.isSafeInteger(plan.seatCostCents) && plan.seatCostCents > 0
        ? null
        : "A satellite's target must have a buy-in or a fee, so that a seat has a cost.";
  }
}

function sharePaidProblem(percent: number): string | null {
  if (!(percent > 0 && percent <= 100)) {
    return 'The share of entries paid must be above 0% and at most 100%.';
  }
  return Math.round(percent * 100) / 100 === percent
    ? null
    : 'The share of entries paid can have at most two decimals.';
}

function percentagesProblem(basisPoints: readonly number[]): string | null {
  if (basisPoints.length === 0) return 'Give a percentage for at least first place.';
  for (const [index, share] of basisPoints.entries()) {
    const place = index + 1;
    if (!(share > 0)) return `The percentage for place ${place} must be above zero.`;
    if (!Number.isInteger(share)) {
      return `The percentage for place ${place} can have at most two decimals.`;
    }
    if (index > 0 && share > must(basisPoints[index - 1])) {
      return `Place ${place} would win more than place ${index}.`;
    }
  }
  const total = sumOf(basisPoints);
  return total === 10_000 ? null : `The percentages add up to ${total / 100}%, not 100%.`;
}
