import { readChips } from '../../../files/structures/sheet/chips';
import { SheetFault } from '../../../files/sheets/grid';

/** A count or a number of chips as people type it: `1500`, `1,500` or `1.5k`. */
export function typedWhole(text: string): number | null {
  try {
    return readChips(text, 'number');
  } catch (error) {
    if (error instanceof SheetFault) return null;
    throw error;
  }
}

/** With a point or a comma before the fraction. */
export function typedDecimal(text: string): number | null {
  const typed = text.trim();
  return /^(\d{1,9}([.,]\d+)?|[.,]\d+)$/.test(typed) ? Number(typed.replace(',', '.')) : null;
}

/** `7.5`, `7,5` or `7:30`. */
export function typedMinutes(text: string): number | null {
  const [, minutes, seconds] = /^(\d{1,4}):([0-5]\d)$/.exec(text.trim()) ?? [];
  return minutes ? Number(minutes) + Number(seconds) / 60 : typedDecimal(text);
}

/** `2`, `1,5`, `×2` or `2x`. */
export function typedFactor(text: string): number | null {
  return typedDecimal(text.trim().replace(/^[x×]|[x×]$/i, ''));
}
