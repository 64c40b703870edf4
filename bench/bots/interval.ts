/** The mean of independent rounds, and half of the width of its two-sided 95% interval. */
export function intervalOf(rounds: readonly number[]): { mean: number; margin: number } {
  const count = rounds.length;
  const mean = rounds.reduce((sum, round) => sum + round, 0) / count;
  const variance = rounds.reduce((sum, round) => sum + (round - mean) ** 2, 0) / (count - 1);
  return { mean, margin: studentT(count - 1) * Math.sqrt(variance / count) };
}

/** Its 97.5th percentile, by the Cornish-Fisher expansion: within 0.5% from four degrees of freedom. */
function studentT(degrees: number): number {
  return 1.96 + 2.3723 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3;
}
