/** One locale everywhere, so that the server and every browser write a number the same way. */
import { formatCredits as wholeOrCents } from '../../../engine/credits';
import { formatCount } from '../../../engine/number-words';
import type { Cents, Chips } from '../../../engine/units';

export { amountInWords, creditsInWords } from '../../../engine/credits';
export { formatCount, ordinal, plural, tableInWords } from '../../../engine/number-words';

export function formatChips(chips: Chips): string {
  return formatCount(chips);
}

/** `1,250` or `1,250.50`. With `exact`, always two places, for a column that adds up. */
export function formatCredits(cents: Cents, { exact = false } = {}): string {
  return wholeOrCents(cents).replace('-', '−') + (exact && cents % 100 === 0 ? '.00' : '');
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

export function tableTitle(table: number): string {
  return table === 0 ? 'Final table' : `Table ${table}`;
}

/** `4`, or `=4` for a place that is shared. */
export function formatPlace(place: number, tied: boolean): string {
  return (tied ? '=' : '') + formatCount(place);
}
