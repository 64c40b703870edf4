import { invariant, must } from '../engine/invariant';
import type { Cents } from '../engine/units';

const NUMERIC = /^(-?)(\d+)(?:\.(\d{1,2})0*)?$/;

/** Reads a SQL `numeric` digit by digit, so that no float ever holds it. */
export function toCents(numeric: string): Cents {
  const [, sign, whole, fraction = ''] = must(NUMERIC.exec(numeric), `${numeric} is whole cents`);
  const cents = Number(`${whole ?? ''}${fraction.padEnd(2, '0')}`);
  invariant(Number.isSafeInteger(cents), `${numeric} is safe to count`);
  return sign && cents > 0 ? -cents : cents;
}

export function fromCents(cents: Cents): string {
  invariant(Number.isSafeInteger(cents), `${cents} is whole cents`);
  const digits = String(Math.abs(cents)).padStart(3, '0');
  return `${cents < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}
