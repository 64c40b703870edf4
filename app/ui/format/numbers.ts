/** One locale everywhere, so that the server and every browser write a number the same way. */
import { formatCredits as wholeOrCents } from '../../../engine/credits';
import { formatCount } from '../../../engine/number-words';
import type { Cents, Chips } from '../../../engine/units';

export { formatCount, ordinal, plural } from '../../../engine/number-words';

export function formatChips(chips: Chips): string {
  return formatCount(chips);
}

/** `1,250` or `1,250.50`. With `exact`, always two places, for a column that adds up. */
export function formatCredits(cents: Cents, { exact = false } = {}): string {
  return wholeOrCents(cents).replace('-', '−') + (exact && cents % 100 === 0 ? '.00' : '');
}

/** For a sentence: `1 credit`, `2.50 credits`. */
export function creditsInWords(cents: Cents): string {
  return `${formatCredits(cents)} ${cents === 100 ? 'credit' : 'credits'}`;
}

/** As `creditsInWords`, but a bare figure in an event that is only recorded. */
export function amountInWords(cents: Cents, recordedOnly = false): string {
  return recordedOnly ? formatCredits(cents) : creditsInWords(cents);
}

export function formatSignedCredits(cents: Cents, options?: { exact?: boolean }): string {
  return (cents > 0 ? '+' : '') + formatCredits(cents, options);
}

/** `10 + 1`, or `Free`. */
export function formatPrice(buyInCents: Cents, feeCents: Cents): string {
  if (buyInCents + feeCents === 0) return 'Free';
  return formatCredits(buyInCents) + (feeCents > 0 ? ` + ${formatCredits(feeCents)}` : '');
}

/** `100/200`, or `100/200 ante 25`. */
export function formatBlinds(level: { small: Chips; big: Chips; ante: Chips }): string {
  const blinds = `${formatChips(level.small)}/${formatChips(level.big)}`;
  return level.ante > 0 ? `${blinds} ante ${formatChips(level.ante)}` : blinds;
}

/** For the middle of a sentence: `table 3`, `the final table`. */
export function tableInWords(table: number): string {
  return table === 0 ? 'the final table' : `table ${table}`;
}

export function tableTitle(table: number): string {
  return table === 0 ? 'Final table' : `Table ${table}`;
}
