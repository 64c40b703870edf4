import { must } from '../invariant';
import type { Cents } from '../units';
import { apportion, sumOf } from './apportion';
import { exponentFor, powerSum } from './power-law';

/** A stretch of places that all win the same. */
export interface Run {
  places: number;
  prizeCents: Cents;
}

/** Place i is worth about `minimum + (first - minimum) / i^exponent`. These only shape prizes. */
interface Curve {
  minimum: number;
  first: number;
  exponent: number;
}

/** The standard ladder pays 15%, which is 11 places when it first takes to the curve. */
export const STANDARD_BASIS_POINTS = 1500;
const FEWEST_CURVED_PLACES = 11;

/** Comes within a point or two of the standard ladders for two, three and ten places. */
const SHORT_LADDER_EXPONENT = 0.85;
const TOP_PLACES = 9;
/** Below this much pool for each entry, whole cents are too coarse for round tiers. */
const ROUND_TIERS_FROM_CENTS = 10;
/** A tier that starts at place p is about p / 6 places long, which keeps it near the curve. */
const TIER_DIVISOR = 6;
/** Turns a fraction of the pool into a whole-number weight. */
const WEIGHT_SCALE = 2 ** 50;

/** The share rounded up, but never more places than there are cents. */
export function curvePlaces(basisPoints: number, entries: number, poolCents: Cents): number {
  return Math.min(Math.ceil((entries * basisPoints) / 10_000), poolCents);
}

/** The ladder that pays `basisPoints` hundredths of a percent of the entries, first place first. */
export function curveRuns(basisPoints: number, entries: number, poolCents: Cents): Run[] {
  const places = curvePlaces(basisPoints, entries, poolCents);
  if (places < FEWEST_CURVED_PLACES) {
    return inWholeCents(poolCents, places, (place) => place ** -SHORT_LADDER_EXPONENT);
  }

  // Paying another share is like paying 15% of a larger or smaller field.
  const field = (entries * basisPoints) / STANDARD_BASIS_POINTS;
  const firstShare = 0.28 * (Math.min(field, 10_000) / 67) ** -0.1385;
  if (poolCents < ROUND_TIERS_FROM_CENTS * Math.max(entries, field)) {
    const curve = fit(1, places, Math.min(1.5 / entries, 0.5 / places), firstShare);
    return inWholeCents(poolCents, places, (place) => meanOver(curve, place, place));
  }

  const minimum = minimumPrize(poolCents, entries, places);
  const curve = fit(poolCents, places, minimum, firstShare * poolCents);
  const tiers = roundTiers(curve, places);
  const topCents = poolCents - sumOf(tiers.map((tier) => tier.places * tier.prizeCents));
  return [...topPrizes(curve, topCents, must(tiers[0]).prizeCents), ...tiers];
}

/** One and a half buy-ins, unless so many are paid that this would use over half of the pool. */
function minimumPrize(poolCents: Cents, entries: number, places: number): Cents {
  const divisor = BigInt(2 * Math.max(entries, 3 * places));
  const cents = Number((3n * BigInt(poolCents) + divisor - 1n) / divisor);
  return toTwoDigits(cents, Math.ceil);
}

function fit(pool: number, places: number, minimum: number, first: number): Curve {
  const exponent = exponentFor((pool - places * minimum) / (first - minimum), places);
  return { minimum, first, exponent };
}

function meanOver({ minimum, first, exponent }: Curve, from: number, to: number): number {
  return minimum + ((first - minimum) * powerSum(exponent, from, to)) / (to - from + 1);
}

/** From tenth place down: round prizes, in tiers that never get shorter. */
function roundTiers(curve: Curve, places: number): Run[] {
  const tiers: Run[] = [];
  for (let from = TOP_PLACES + 1; from <= places;) {
    const above = tiers.at(-1);
    const left = places - from + 1;
    const wanted = Math.max(above?.places ?? 1, Math.floor(from / TIER_DIVISOR));
    const length = left < 2 * wanted ? left : wanted;
    const prizeCents = toTwoDigits(meanOver(curve, from, from + length - 1), Math.round);

    if (above && (prizeCents >= above.prizeCents || length < above.places)) above.places += length;
    else tiers.push({ places: length, prizeCents });
    from += length;
  }
  return tiers;
}

/** Each starts a cent above the next, so that all differ, and the curve divides the rest. */
function topPrizes(curve: Curve, topCents: Cents, tenthCents: Cents): Run[] {
  const floors = Array.from({ length: TOP_PLACES }, (_, index) => tenthCents + TOP_PLACES - index);
  const weights = floors.map((_, index) => {
    const overTenth = Math.max(0, meanOver(curve, index + 1, index + 1) - tenthCents);
    return Math.round((overTenth / curve.first) * WEIGHT_SCALE);
  });
  return apportion(topCents - sumOf(floors), weights).map((cents, index) => ({
    places: 1,
    prizeCents: must(floors[index]) + cents,
  }));
}

/** A cent for each place, and the rest in proportion to `shape`, which falls from at most 1. */
function inWholeCents(poolCents: Cents, places: number, shape: (place: number) => number): Run[] {
  const weights = Array.from({ length: places }, (_, index) =>
    Math.round(shape(index + 1) * WEIGHT_SCALE),
  );
  return apportion(poolCents - places, weights).map((cents) => ({
    places: 1,
    prizeCents: cents + 1,
  }));
}

function toTwoDigits(cents: number, round: (value: number) => number): Cents {
  let unit = 1;
  while (cents >= unit * 100) unit *= 10;
  return round(cents / unit) * unit;
}
