import type { Chips } from '../../../engine/units';
import { formatChips } from '../../ui/format/numbers';

/** Writes an amount as the viewer likes it: in chips, or in big blinds. */
export type ShowAmount = (chips: Chips) => string;

const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** A seat has room for seven digits. */
export function fittedChips(chips: Chips): string {
  return chips < 10_000_000 ? formatChips(chips) : SHORT.format(chips);
}

export function shortChips(chips: Chips): string {
  return chips < 10_000 ? formatChips(chips) : SHORT.format(chips);
}

export function bigBlinds(chips: Chips, bigBlind: Chips): string {
  const tenths = Math.round((chips * 10) / bigBlind);
  // A last chip must not read as an empty stack.
  if (chips > 0 && tenths === 0) return '<0.1 BB';
  return `${tenths < 1000 ? tenths / 10 : shortChips(Math.round(tenths / 10))} BB`;
}

/** Amounts in big blinds when one is given, else in chips as `inChips` writes them. */
export function amountsIn(bigBlind: Chips | null, inChips: ShowAmount = fittedChips): ShowAmount {
  return bigBlind === null ? inChips : (chips) => bigBlinds(chips, bigBlind);
}
