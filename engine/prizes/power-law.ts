/** Terms up to here are added one by one. Further on, the integral is good to a part in 10,000. */
const EXACT_TERMS = 30;
const STEEPEST = 4;
const BISECTIONS = 32;

/** The sum of 1 / i^exponent for i from `from` to `to`, in constant time. */
export function powerSum(exponent: number, from: number, to: number): number {
  let sum = 0;
  let next = from;
  for (; next <= Math.min(to, EXACT_TERMS); next++) sum += next ** -exponent;
  if (next > to) return sum;

  const start = next - 0.5;
  const span = Math.log((to + 0.5) / start);
  const rise = 1 - exponent;
  return sum + (rise === 0 ? span : (start ** rise * Math.expm1(rise * span)) / rise);
}

/** The exponent at which the first `terms` terms add up to `sum`. */
export function exponentFor(sum: number, terms: number): number {
  let flat = 0;
  let steep = STEEPEST;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (flat + steep) / 2;
    if (powerSum(middle, 1, terms) > sum) flat = middle;
    else steep = middle;
  }
  return (flat + steep) / 2;
}
