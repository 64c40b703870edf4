/** The curve's conditions, written from the house rules with none of the engine's code. */

export interface Stretch {
  places: number;
  prizeCents: number;
}

/** How far a prize may be from the unrounded curve, as a share of the curve's value. */
const ABOUT = 0.2;

export function stretchesOf(prizesCents: number[]): Stretch[] {
  return joined(prizesCents.map((prizeCents) => ({ places: 1, prizeCents })));
}

function joined(parts: Stretch[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { places, prizeCents } of parts) {
    const last = stretches.at(-1);
    if (last?.prizeCents === prizeCents) last.places += places;
    else stretches.push({ places, prizeCents });
  }
  return stretches;
}

function significantDigits(cents: number | bigint): number {
  return String(cents).replace(/0+$/, '').length;
}

function minimumOf(entries: number, poolCents: number): number {
  for (let unit = 1n; ; unit *= 10n) {
    const divisor = 2n * BigInt(entries) * unit;
    const units = (3n * BigInt(poolCents) + divisor - 1n) / divisor;
    if (units <= 100n) return Number(units * unit);
  }
}

function firstShareOf(entries: number): number {
  return 0.28 * (Math.min(entries, 10_000) / 67) ** -0.1385;
}

/** What binds every ladder, whatever its plan. */
export function ladderFaults(parts: Stretch[], poolCents: number): string[] {
  const faults: string[] = [];
  if (parts.some(({ prizeCents }) => !Number.isSafeInteger(prizeCents))) return ['not whole cents'];
  const sum = parts.reduce((all, part) => all + BigInt(part.places) * BigInt(part.prizeCents), 0n);
  if (sum !== BigInt(poolCents)) faults.push('sum');
  if (parts.some((part, i) => i > 0 && part.prizeCents > parts[i - 1].prizeCents)) {
    faults.push('rises');
  }
  if (parts.some(({ prizeCents }) => prizeCents < 1)) faults.push('under a cent');
  return faults;
}

/** The conditions that a standard ladder for 67 or more entries fails. */
export function curveFaults(parts: Stretch[], entries: number, poolCents: number): string[] {
  const faults = ladderFaults(parts, poolCents);
  const paid = parts.reduce((all, part) => all + part.places, 0);
  if (paid !== Math.min(Math.floor((entries * 15 + 99) / 100), poolCents)) faults.push('15% paid');
  if (poolCents < 10 * entries) return faults;

  const stretches = joined(parts);
  const tiers = stretches.slice(9);
  if (Math.abs(stretches[0].prizeCents / poolCents - firstShareOf(entries)) > 0.02) {
    faults.push('first prize');
  }
  if (stretches.at(-1).prizeCents < minimumOf(entries, poolCents)) faults.push('minimum');
  if (stretches.slice(0, 9).some(({ places }) => places > 1)) faults.push('first nine differ');
  if (tiers.some(({ prizeCents }) => significantDigits(prizeCents) > 2)) faults.push('two digits');
  if (tiers.some((tier, i) => i > 0 && tier.places < tiers[i - 1].places)) faults.push('tiers');
  return faults;
}

/** The places whose prize is not about m + (first - m) / i^a, solved here term by term. */
export function placesOffTheCurve(prizesCents: number[], entries: number, pool: number): number[] {
  const minimum = minimumOf(entries, pool);
  const first = firstShareOf(entries) * pool;
  const curve = (a: number) =>
    prizesCents.map((_, i) => minimum + (first - minimum) / (i + 1) ** a);
  let [low, high] = [0, 3];
  while (high - low > 1e-5) {
    const a = (low + high) / 2;
    if (curve(a).reduce((sum, cents) => sum + cents) > pool) low = a;
    else high = a;
  }
  return curve(low).flatMap((cents, i) =>
    Math.abs(prizesCents[i] / cents - 1) > ABOUT ? [i + 1] : [],
  );
}
