import type { Cents } from '../units';
import { apportion, shareEqually, sumOf } from './apportion';
import { curvePlaces, curveRuns, STANDARD_BASIS_POINTS } from './curve';
import type { Ladder, PrizePlan } from './plan';

/** The standard ladder's percentages, until the field is large enough for the curve. */
const SMALL_FIELDS = [
  { upTo: 4, shares: [100] },
  { upTo: 6, shares: [65, 35] },
  { upTo: 19, shares: [50, 30, 20] },
  { upTo: 49, shares: [40, 25, 15, 10, 10] },
  { upTo: 66, shares: [30, 20, 12, 8, 6, 5, 5, 5, 5, 4] },
] as const;

/** What any plan comes down to for a given field. */
type Method =
  | { by: 'shares'; shares: readonly number[] }
  | { by: 'curve'; basisPoints: number }
  | { by: 'seats'; costCents: Cents };

/** Sums to the pool, never rises, and lists no prize of nothing. */
export function buildLadder(plan: PrizePlan, entries: number, poolCents: Cents): Ladder {
  return {
    prizesCents: entries > 0 && poolCents > 0 ? prizes(plan, entries, poolCents) : [],
    seats: seatsAwarded(plan, entries, poolCents),
    seatCostCents: plan.kind === 'seats' ? plan.seatCostCents : 0,
  };
}

/** Only the ladder's first `places`, scaled up to the whole pool. Not for a satellite. */
export function cutLadder(
  plan: PrizePlan,
  entries: number,
  poolCents: Cents,
  places: number,
): Ladder {
  const whole = buildLadder(plan, entries, poolCents);
  if (places >= whole.prizesCents.length) return whole;
  const method = methodOf(plan, entries);
  const shares = (method.by === 'shares' ? method.shares : whole.prizesCents).slice(0, places);
  return { ...whole, prizesCents: places > 0 ? byShares(shares, poolCents) : [] };
}

/** The length of the ladder, without building it. */
export function paidPlaces(plan: PrizePlan, entries: number, poolCents: Cents): number {
  if (entries === 0 || poolCents === 0) return 0;
  const method = methodOf(plan, entries);
  switch (method.by) {
    case 'shares': {
      const { shares } = method;
      const lastIsPaid = poolCents * (shares.at(-1) ?? 0) >= sumOf(shares);
      return lastIsPaid ? shares.length : byShares(shares, poolCents).length;
    }
    case 'curve':
      return curvePlaces(method.basisPoints, entries, poolCents);
    case 'seats': {
      const seats = seatsAwarded(plan, entries, poolCents);
      return seats < entries && poolCents > seats * method.costCents ? seats + 1 : seats;
    }
  }
}

/** How many of the top places win a seat: none outside satellites. */
export function seatsAwarded(plan: PrizePlan, entries: number, poolCents: Cents): number {
  if (plan.kind !== 'seats') return 0;
  const affordable = (poolCents - (poolCents % plan.seatCostCents)) / plan.seatCostCents;
  return Math.min(affordable, entries);
}

function methodOf(plan: PrizePlan, entries: number): Method {
  switch (plan.kind) {
    case 'standard': {
      const row = SMALL_FIELDS.find(({ upTo }) => entries <= upTo);
      return row
        ? { by: 'shares', shares: row.shares }
        : { by: 'curve', basisPoints: STANDARD_BASIS_POINTS };
    }
    case 'share-paid':
      return { by: 'curve', basisPoints: Math.round(plan.percent * 100) };
    case 'winner-takes-all':
      return { by: 'shares', shares: [100] };
    case 'percentages':
      return { by: 'shares', shares: plan.basisPoints.slice(0, entries) };
    case 'seats':
      return { by: 'seats', costCents: plan.seatCostCents };
  }
}

function prizes(plan: PrizePlan, entries: number, poolCents: Cents): Cents[] {
  const method = methodOf(plan, entries);
  switch (method.by) {
    case 'shares':
      return byShares(method.shares, poolCents);
    case 'curve': {
      const prizesCents: Cents[] = [];
      for (const run of curveRuns(method.basisPoints, entries, poolCents)) {
        for (let place = 0; place < run.places; place++) prizesCents.push(run.prizeCents);
      }
      return prizesCents;
    }
    case 'seats': {
      const seats = seatsAwarded(plan, entries, poolCents);
      if (seats === entries) return shareEqually(poolCents, entries);
      const remainder = poolCents - seats * method.costCents;
      const seatPrizes = new Array<Cents>(seats).fill(method.costCents);
      return remainder > 0 ? [...seatPrizes, remainder] : seatPrizes;
    }
  }
}

/** In a pool of a few cents the last shares round to nothing, and those places are not paid. */
function byShares(shares: readonly number[], poolCents: Cents): Cents[] {
  return apportion(poolCents, shares).filter((cents) => cents > 0);
}
