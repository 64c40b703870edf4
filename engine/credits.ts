import { formatCount } from './number-words';
import type { Cents } from './units';

/** The most that can be typed at once: a thousand million credits. */
export const MAX_CENTS: Cents = 100_000_000_000;

export type CreditsRefusal =
  'empty' | 'not-a-number' | 'negative' | 'ambiguous' | 'finer-than-a-cent' | 'too-large';

export type ParsedCredits = { ok: true; cents: Cents } | { ok: false; refusal: CreditsRefusal };

export const CREDITS_PROBLEMS: Record<CreditsRefusal, string> = {
  empty: 'Enter an amount.',
  'not-a-number': 'Enter an amount such as 10 or 2.50.',
  negative: 'The amount cannot be negative.',
  ambiguous: 'That could mean two amounts. Write 1500 for thousands, or 1.50 for cents.',
  'finer-than-a-cent': 'Use at most two decimal places.',
  'too-large': `The most is ${formatCredits(MAX_CENTS)}.`,
};

/** `1,500` or `2.50`: the cents show only when there are some. `parseCredits` reads it back. */
export function formatCredits(cents: Cents): string {
  const digits = String(Math.abs(cents)).padStart(3, '0');
  const whole = formatCount(Number(digits.slice(0, -2)));
  const fraction = digits.slice(-2);
  return `${cents < 0 ? '-' : ''}${whole}${fraction === '00' ? '' : `.${fraction}`}`;
}

/** For a sentence: `1 credit`, `2.50 credits`. */
export function creditsInWords(cents: Cents): string {
  return `${formatCredits(cents)} ${cents === 100 ? 'credit' : 'credits'}`;
}

/** As `creditsInWords`, but a bare figure in an event that is only recorded. */
export function amountInWords(cents: Cents, recordedOnly = false): string {
  return recordedOnly ? formatCredits(cents) : creditsInWords(cents);
}

const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<by>[,. '’])\d{3}(?:\k<by>\d{3})*)(?:(?!\k<by>)[.,](?<fraction>\d+))?$/;
const PLAIN = /^(?=.*\d)(?<whole>\d*)(?:[.,](?<fraction>\d+))?$/;

/**
 * Takes a point or a comma before the cents, and thousands grouped in any usual way. `1,500` is
 * fifteen hundred, as the room itself writes it; `1.500` may be that or one and a half.
 */
export function parseCredits(text: string): ParsedCredits {
  const typed = text.trim().replace(/\s/g, ' ');
  if (typed === '') return { ok: false, refusal: 'empty' };
  if (/^[-−] ?[\d.,]/.test(typed)) return { ok: false, refusal: 'negative' };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(typed)) return { ok: false, refusal: 'ambiguous' };

  const parts = (GROUPED.exec(typed) ?? PLAIN.exec(typed))?.groups;
  if (!parts) return { ok: false, refusal: 'not-a-number' };
  const { whole = '', fraction = '' } = parts;
  if (fraction.length > 2) return { ok: false, refusal: 'finer-than-a-cent' };

  const cents = Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  return cents > MAX_CENTS ? { ok: false, refusal: 'too-large' } : { ok: true, cents };
}

/** Each member is given the amount, is brought up to it, or is brought up or down to it. */
export const BULK_MODES = ['give', 'top-up', 'set'] as const;
export type BulkMode = (typeof BULK_MODES)[number];
