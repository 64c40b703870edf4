/** Prints a benchmark's figures, each to as many digits as mean anything. */
export function printReport(report: object, json: boolean): void {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)) : value;
  console.log(JSON.stringify(report, rounded, json ? 0 : 2));
}
