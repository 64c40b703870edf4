import { MAX_DENOMINATIONS } from '../../../engine/structures/chip-set';
import type { Chips } from '../../../engine/units';
import { folded, isBlank, quoted, SheetFault, type Cell } from '../../sheets/grid';

const SCALES: Record<string, number> = { k: 3, tsd: 3, m: 6, mm: 6, mio: 6 };
const AMOUNT = /^(?:t?[$€£]|t)? ?(\d[\d.,'’ ]*?) ?(k|tsd|mio|mm?)?\.? ?(?:[$€£]|chips?|jetons?)?$/;
/** 1,500 or 1.500 or 1 500 or 1'500 or 1,50,000; then any fraction, after another mark. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;
const PLAIN = /^(0|[1-9]\d*)(?:[.,](\d+))?$/;

/** Chips are whole, so a mark before exactly three digits can only part the thousands. */
export function readChips(cell: Cell | undefined, what: string): Chips {
  if (isBlank(cell)) throw new SheetFault(`the ${what} is missing`);
  const refuse = (cause: string): SheetFault =>
    new SheetFault(`the ${what} ${quoted(cell)} ${cause}`);

  const text = folded(cell);
  if (/^[-−]\s?\d/.test(text)) throw refuse('is negative');
  if (text.startsWith('=')) throw refuse('is a formula with no saved result');
  const scientific = /^\d([.,]\d+)?e\+?\d+$/.test(text);
  const chips =
    typeof cell === 'number' || scientific ? Number(text.replace(',', '.')) : written(text, refuse);

  // A spreadsheet's 1.1 * 100 is a hair over 110.
  if (Math.abs(chips - Math.round(chips)) > 1e-9) throw refuse('is not a whole number of chips');
  if (!Number.isSafeInteger(Math.round(chips))) throw refuse('is too large');
  return Math.round(chips);
}

function written(text: string, refuse: (cause: string) => SheetFault): number {
  const [, digits = '', suffix = ''] = (text.length <= 40 && AMOUNT.exec(text)) || [];
  if (suffix && /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    throw refuse('can be read in two ways: write it out in full');
  }
  const grouped = GROUPED.exec(digits);
  const [, whole, fraction] = grouped
    ? [null, grouped[1]?.replace(/\D/g, ''), grouped[3]]
    : (PLAIN.exec(digits) ?? []);
  if (!whole) throw refuse('is not a number of chips');
  return Number(`${whole}.${fraction ?? 0}e${SCALES[suffix] ?? 0}`);
}

export interface Blinds {
  small: Chips;
  big: Chips;
  /** Null when the cell names none. */
  ante: Chips | null;
}

/** `25/50`, `25-50`, `100/200/25`, `100/200 (25)` or `100/200 ante 25`. */
export function readBlinds(cell: Cell | undefined): Blinds {
  const parts = folded(cell)
    .slice(0, 100)
    .replace(/\)$/, '')
    .split(/,? ?[(+]? ?\b(?:bb ?ante|bba|ante)\b:? ?| ?[/\\⁄|(+–—-] ?/);
  const [smallText = '', bigText = '', anteText] = parts;
  if (parts.length < 2 || parts.length > 3) {
    throw new SheetFault(`the blinds ${quoted(cell)} are not written like 25/50`);
  }
  const big = readChips(bigText, 'big blind');
  const suffix = /[km]$/.exec(bigText)?.[0];
  if (suffix && /^\d{1,3}([.,]\d\d?)?$/.test(smallText)) {
    if (readChips(smallText + suffix, 'small blind') <= big) {
      throw new SheetFault(
        `the blinds ${quoted(cell)} can be read in two ways: write ${smallText}${suffix}/${bigText} if that is meant`,
      );
    }
  }
  return {
    small: readChips(smallText, 'small blind'),
    big,
    ante: isBlank(anteText) ? null : readChips(anteText, 'ante'),
  };
}

/** The chips that a break colours up: `25`, `25 and 100`, `25, 100`, `25/100` or `500s + 1k`. */
export function readRetired(cell: Cell | undefined): Chips[] {
  const parts = folded(cell)
    .split(/(?:[/+&;]|and|[, ](?!000))+/)
    .filter((part) => !isBlank(part));
  const values = parts.map((part) => readChips(part.replace(/s$/, ''), 'chip'));
  if (values.includes(0)) throw new SheetFault('a chip is worth at least 1');
  if (values.length > MAX_DENOMINATIONS)
    throw new SheetFault(`a break colours up at most ${MAX_DENOMINATIONS} kinds of chip`);
  return [...new Set(values)].sort((a, b) => a - b);
}
