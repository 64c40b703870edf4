import type { Random } from '../cards/random';
import type { Action } from '../hand/hand';
import type { Chips } from '../units';
import type { Spot } from './spot';

/** A raise of this much of the effective stack could not be folded afterwards. */
const COMMITTED = 0.6;

export function checkOrFold({ legal }: Spot): Action {
  return { type: legal.call === 0 ? 'check' : 'fold' };
}

export function checkOrCall({ legal }: Spot): Action {
  return { type: legal.call === 0 ? 'check' : 'call' };
}

/** Or the pot, where that is the limit. */
export function allIn(spot: Spot): Action {
  return raiseTo(spot, spot.effective);
}

/** The legal raise nearest to a round `wanted`, or a call where raising is not allowed. */
export function raiseTo(spot: Spot, wanted: number): Action {
  const { raise } = spot.legal;
  if (!raise) return checkOrCall(spot);
  const to = Math.min(raise.max, Math.max(raise.min, rounded(wanted)));
  return { type: 'raise', to: to >= spot.effective * COMMITTED ? raise.max : to };
}

/** A uniform number from 0 up to 1. */
export function roll(random: Random): number {
  return random.below(1024) / 1024;
}

/** As a person would say it: 35, 125, 650 or 2,250. */
function rounded(chips: number): Chips {
  if (chips < 20) return Math.round(chips);
  let power = 10;
  while (power * 10 <= chips) power *= 10;
  const unit = power === 10 || chips >= 5 * power ? power / 2 : power / 4;
  return Math.round(chips / unit) * unit;
}
