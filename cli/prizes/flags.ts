import { CREDITS_PROBLEMS, parseCredits } from '../../engine/credits';
import { formatCount } from '../../engine/number-words';
import { prizePool } from '../../engine/prizes/plan';
import type { Cents } from '../../engine/units';
import { UserError } from '../../runtime/user-error';

export const MAX_ENTRIES = 300_000;

export function wholeFlag(flag: string, text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  const range = `${formatCount(min)} to ${formatCount(max)}`;
  throw new UserError(`${flag} must be a whole number from ${range}, not "${text}".`);
}

export function creditsFlag(flag: string, text: string): Cents {
  const parsed = parseCredits(text);
  if (parsed.ok) return parsed.cents;
  throw new UserError(`${flag} cannot be "${text}". ${CREDITS_PROBLEMS[parsed.refusal]}`);
}

/** The pool for so many entries, refused if its cents could not be counted exactly. */
export function countablePool(
  price: { buyInCents: Cents; guaranteeCents: Cents },
  entries: number,
): Cents {
  const poolCents = prizePool(price, entries);
  if (Number.isSafeInteger(poolCents)) return poolCents;
  throw new UserError('That prize pool is too large to count to the cent. Lower --buy-in.');
}
