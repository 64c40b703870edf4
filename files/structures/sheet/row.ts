import type { Chips } from '../../../engine/units';
import type { SheetChoices } from '../choices';
import { readBlinds, readChips, type Blinds } from './chips';
import {
  folded,
  isBlank,
  lineOf,
  quoted,
  SheetFault,
  textOf,
  type Cell,
  type Row,
} from '../../sheets/grid';
import type { Header, Role } from './header';
import { minutesIn, notationOf, readMinutes, type Notation } from './minutes';
import { BREAK_WORD, type LengthRule } from './rules';

export interface Layout extends Header {
  notation: Notation;
  rules: LengthRule[];
  choices: SheetChoices;
  /** Below this row there are only footers. */
  lastBlindsRow: number;
}

export type RowReading =
  | {
      kind: 'level';
      /** The sheet's own number for it. */
      label: number | null;
      small: Chips;
      big: Chips;
      ante: Chips;
      /** Null when the row gives none. */
      duration: number | null;
      breakAfter: number | null;
    }
  /** `after` is the level that its own words put it after. */
  | { kind: 'break'; duration: number; after: number | null }
  | { kind: 'remark' };

/** These are breaks when they have a length, and otherwise only reminders. */
const CHORE = /\b(dinner|lunch|essen|diner|repas|(colou?r|chip)[ -]?(up|race)|race[ -]off)\b/;
const GENERAL_RULE = /\b(every|each|breaks|pausen|pauses|alle|jede[mnr]?|toutes|chaque|no break)\b/;
const TOTAL = /\b(total[a-z]*|sum|summe|gesamt[a-z]*)\b/;
const LABEL =
  /^(?:(?:level|lvl|lv|l|round|stufe|runde|niveau|nivel|#)\.? ?)?(\d+)(?:[.):]|[.,]0+|st|nd|rd|th)?$/;

/** The length in a level's own name, as in "1 (20 mins)". */
const LABEL_LENGTH = /[ (,:–-]+(\d[\d.,]* ?(?:min[a-z]*|m|')\.?)\)?$/;

export function readRow(row: Row, layout: Layout): RowReading {
  const cell = (role: Role): Cell | undefined => row.cells[layout.columns[role] ?? -1];
  const line = folded(lineOf(row));
  const blindCells = [cell('small'), cell('big'), cell('blinds')];
  const amounts = blindCells.filter((blind) => /^\W{0,2}t?[\d.,]*[1-9]/.test(folded(blind)));
  const markers = [cell('level'), cell('kind'), cell('ante'), ...blindCells].map(folded);
  const name = folded(cell('level'));
  const label = LABEL.exec(name.replace(LABEL_LENGTH, ''))?.[1];

  const flagged = isYes(cell('isBreak')) || (amounts.length === 0 && isYes(cell('break')));
  const marked = markers.some((text) => BREAK_WORD.test(text) || CHORE.test(text));
  const numberedLevel = amounts.length > 0 && /^\D*\d.*(after|then|danach)/.test(markers[0] ?? '');
  if (flagged || (amounts.length === 0 ? BREAK_WORD.test(line) || CHORE.test(line) : marked)) {
    if (numberedLevel) throw new SheetFault('it is both a level and a break: give each a row');
    return readBreak(row, layout, flagged);
  }

  if (label === undefined && !hasBlinds(row, layout, amounts)) {
    // It may be a break, in words that this reader does not know.
    const timed = /^\d[\d.,:]*( ?min[a-z.]*)?$/.test(folded(cell('duration')));
    if (timed && row.number < layout.lastBlindsRow && !TOTAL.test(line)) {
      throw new SheetFault('it has a length but no blinds: add them, or write "Break"');
    }
    return { kind: 'remark' };
  }

  // A form may end in numbered rows that were never filled in.
  const unused = row.cells.filter((other) => !isBlank(other)).length === 1;
  if (unused && label !== undefined && row.number > layout.lastBlindsRow) return { kind: 'remark' };

  const blinds = blindsOf(row, layout);
  const length = isBlank(cell('duration')) ? LABEL_LENGTH.exec(name)?.[1] : cell('duration');
  return {
    kind: 'level',
    label: label === undefined ? null : Number(label),
    ...blinds,
    ante: anteOf(blinds, cell('ante'), cell('bigBlindAnte')),
    duration: length === undefined ? null : readMinutes(length, layout.notation),
    breakAfter: breakColumn(row, layout),
  };
}

/** Tells a level from a footer such as "Starting stack | 10,000" or "25 players at most". */
function hasBlinds(row: Row, { columns }: Layout, amounts: (Cell | undefined)[]): boolean {
  if (TOTAL.test(folded(lineOf(row)))) return false;
  const figures = amounts
    .map(folded)
    .filter((text) => !/[a-z]{3}/.test(text.replace(/ante|bba/, '')));
  if (figures.length > 1 || figures.some((text) => /\d ?[km]? ?[/–-] ?\W?\d/.test(text)))
    return true;
  const timed = /^\d[\d.,:]* ?[a-z.]*$/.test(folded(row.cells[columns.duration ?? -1]));
  const wordy = /[a-z]{3}/.test(folded(row.cells.find((cell) => !isBlank(cell))));
  const filled = (column = -1): boolean => !isBlank(row.cells[column]);
  if (timed && (filled(columns.big) || filled(columns.blinds))) return true;
  return amounts.length > 0 && (timed || !wordy);
}

function isYes(cell: Cell | undefined): boolean {
  return /^(true|yes|y|x|1|ja|oui|wahr|vrai|break|pause)$/.test(folded(cell));
}

function readBreak(row: Row, layout: Layout, flagged: boolean): RowReading {
  const line = folded(lineOf(row));
  const own = row.cells[layout.columns.duration ?? -1];
  const footer = row.number > layout.lastBlindsRow;
  const placed = flagged || (!footer && /^\d[\d.,:]*( ?min[a-z.]*)?$/.test(folded(own)));
  if (!placed && (GENERAL_RULE.test(line) || TOTAL.test(line))) return { kind: 'remark' };

  const wording = row.cells.filter(
    (cell) => BREAK_WORD.test(folded(cell)) || CHORE.test(folded(cell)),
  );
  const lengths = wording.flatMap((cell) => minutesIn(textOf(cell)));
  if (/\d/.test(textOf(own)) && !wording.includes(own ?? '')) {
    lengths.push(readMinutes(own, layout.notation));
  }
  if (lengths.length === 0) {
    // A short row, such as "Break, 5", has its length in whichever column comes next.
    const others = row.cells.filter((cell) => !isBlank(cell) && !wording.includes(cell));
    const figures = others.filter((cell) => cell !== row.cells[layout.columns.level ?? -1]);
    const alone = figures.length === 1 && /^\d\d?(:00)?$/.test(textOf(figures[0]));
    lengths.push(...(alone ? [readMinutes(figures[0], layout.notation)] : minutesIn(lineOf(row))));
  }

  const [duration, other] = new Set(lengths);
  if (other !== undefined) {
    throw new SheetFault(`the break has two lengths, ${duration ?? 0} and ${other} minutes`);
  }
  const after = /\b(?:after|nach|apres) (?:level|round|stufe|niveau) (\d+)/.exec(line)?.[1];
  if (duration !== undefined)
    return { kind: 'break', duration, after: after ? Number(after) : null };
  // "Late registration closes at the first break" is no break itself.
  const sentence = /^(\S+ ){3}/.test(line.slice(0, line.search(BREAK_WORD)));
  if (!flagged && (sentence || !BREAK_WORD.test(line))) return { kind: 'remark' };
  const { breakMinutes } = layout.choices;
  if (breakMinutes !== undefined)
    return { kind: 'break', duration: breakMinutes, after: after ? Number(after) : null };
  throw new SheetFault('the break has no length: write it like "Break 10 min"');
}

function blindsOf({ cells }: Row, { columns, row: header }: Layout): Blinds {
  const { small, big, blinds } = columns;
  const apart = (first: number, second: number): Blinds => ({
    small: readChips(cells[first], 'small blind'),
    big: readChips(cells[second], 'big blind'),
    ante: null,
  });
  const inOne = isBlank(cells[big ?? -1]) && !isBlank(cells[blinds ?? -1]);
  if (small !== undefined && big !== undefined && !inOne) return apart(small, big);
  const column = blinds ?? -1;
  if (isBlank(cells[column])) throw new SheetFault('the blinds are missing');
  // One heading may be merged over two columns.
  const spread = !textOf(header.cells[column + 1]) && /^\d/.test(textOf(cells[column + 1]));
  return spread ? apart(column, column + 1) : readBlinds(cells[column]);
}

function anteOf(blinds: Blinds, ...cells: (Cell | undefined)[]): Chips {
  const written = cells
    .filter((cell) => !isBlank(cell))
    .map((cell) => (typeof cell === 'string' ? cell.replace(/(?<=\S) ?\(?bba?\)?$/i, '') : cell))
    .map((cell) => (folded(cell) === 'bb' ? blinds.big : readChips(cell, 'ante')));
  const [ante = 0, other] = new Set([blinds.ante ?? 0, ...written].filter((chips) => chips > 0));
  if (other !== undefined) throw new SheetFault(`it has two antes, ${ante} and ${other}`);
  return ante;
}

/** Some clocks keep a break as a column of the level before it. */
function breakColumn({ cells }: Row, { columns, choices, row: header }: Layout): number | null {
  const column = columns.breakAfter ?? columns.break ?? -1;
  const cell = cells[column];
  if (isBlank(cell) || /^(0|0?0:00|false|falsch|faux|n)$/.test(folded(cell))) return null;
  if (isYes(cell) && !(columns.breakAfter !== undefined && folded(cell) === '1')) {
    if (choices.breakMinutes !== undefined) return choices.breakMinutes;
    throw new SheetFault(
      `${quoted(cell)} under ${quoted(header.cells[column])} gives no length for the break`,
    );
  }
  const [worded] = BREAK_WORD.test(folded(cell)) ? minutesIn(textOf(cell)) : [];
  return worded ?? readMinutes(cell, notationOf(header.cells[column], [cell]));
}
