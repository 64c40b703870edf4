import type { Points } from './points';

/** A result or an adjustment, and the index of the event with which it came. */
export interface Gain {
  event: number;
  points: Points;
  adjustment: boolean;
}

/** More would be closer together than a finger can pick out. */
const MOST_STEPS = 60;

/** The indexes of the events that a chart shows: all, or an even choice that ends with the last. */
export function stepsAmong(events: number): number[] {
  const steps = Math.min(events, MOST_STEPS);
  return Array.from({ length: steps }, (_, step) => Math.ceil(((step + 1) * events) / steps) - 1);
}

/** One player's total after each of these events, as the leaderboard would have had it. */
export function totalsAfter(steps: number[], gains: Gain[], bestOf: number | null): Points[] {
  const bestFirst = gains.toSorted((a, b) => b.points - a.points);
  return steps.map((step) => {
    const sofar = bestFirst.filter(({ event }) => event <= step);
    const results = sofar.filter(({ adjustment }) => !adjustment).slice(0, bestOf ?? undefined);
    const counted = [...results, ...sofar.filter(({ adjustment }) => adjustment)];
    return counted.reduce((sum, { points }) => sum + points, 0);
  });
}
