/** Round amounts for a chart's grid, lowest first. They span the totals and zero. */
export function gridLines(totals: number[]): number[] {
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const rough = Math.max(100, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
