import { blindsFault, durationFault } from '../../../engine/structures/check-stage';
import { MAX_LEVELS } from '../../../engine/structures/limits';
import type { Level, Stage } from '../../../engine/structures/structure';
import type { Chips } from '../../../engine/units';
import {
  folded,
  isBlank,
  lineOf,
  quoted,
  SheetFault,
  type Grid,
  type Row,
} from '../../sheets/grid';
import { readRetired } from './chips';
import { isHeaderRow } from './header';
import { addUse, type RowNote, type Uses } from './notes';
import { readRow, type Layout } from './row';
import { BREAK_WORD, lengthRuleFor } from './rules';

export interface Stages {
  levels: Stage[];
  problems: string[];
  /** What was passed over, so that nothing is dropped in silence. */
  notes: RowNote[];
  uses: Uses;
  /** The rows that became levels. */
  levelRows: Row[];
}

const MAX_MESSAGES = 10;

export function readStages(grid: Grid, layout: Layout): Stages {
  const result: Stages = { levels: [], problems: [], notes: [], uses: new Map(), levelRows: [] };
  let previous: Level | null = null;
  let lastLabel: number | null = null;
  let count = 0;
  let breaksSince = 0;

  const addBreak = (duration: number, retires: Chips[] = []): void => {
    if (count === 0 && result.problems.length === 0)
      throw new SheetFault('a break cannot come first');
    check(durationFault(duration));
    result.levels.push({ break: true, duration, ...(retires.length > 0 && { retires }) });
    breaksSince++;
  };

  const statedLength = (level: number): number => {
    const rule = lengthRuleFor(layout.rules, level);
    const minutes = (rule?.range ? rule.minutes : layout.choices.levelMinutes) ?? rule?.minutes;
    if (minutes === undefined) throw new SheetFault('the length is missing');
    if (rule?.minutes === minutes)
      addUse(result.uses, rule.row, `gives levels a length of ${minutes} min`);
    return minutes;
  };

  for (const row of layout.body) {
    if (row.cells.every((cell) => isBlank(cell) || /^[-:=+|\s]+$/.test(String(cell)))) continue;
    const where = `${grid.rowWord} ${row.number}`;
    const note = (text: string | null): void => void result.notes.push({ row, text });
    try {
      if (isHeaderRow(row)) {
        if (folded(lineOf(row)) === folded(lineOf(layout.row))) continue;
        throw new SheetFault('a second table starts here: keep one structure to a sheet');
      }
      const reading = readRow(row, layout);
      if (reading.kind === 'remark') note(null);
      else if (reading.kind === 'break') {
        if (reading.after !== null && reading.after !== (lastLabel ?? count)) {
          throw new SheetFault(`the break belongs after level ${reading.after}: move it there`);
        }
        addBreak(reading.duration, readRetired(row.cells[layout.columns.retires ?? -1]));
      } else {
        const { label, small, big, ante, breakAfter } = reading;
        check(shiftFault(grid, layout, row));
        const duration = reading.duration ?? statedLength(label ?? count + 1);
        const name = row.cells[layout.columns.level ?? -1];
        if (label === null && !isBlank(name))
          note(`calls its level ${quoted(name)}, which was left out`);
        // Some sheets give their breaks a number too.
        if (label !== null && lastLabel !== null && result.problems.length === 0) {
          if (label <= lastLabel)
            throw new SheetFault(`level ${label} comes after level ${lastLabel}`);
          if (label > lastLabel + 1 + breaksSince) {
            note(`jumps from level ${lastLabel} to ${label}, so the levels were numbered afresh`);
          }
        }
        check(blindsFault(reading, previous)?.cause ?? durationFault(duration));
        previous = { level: ++count, small, big, ante, duration };
        result.levels.push(previous);
        result.levelRows.push(row);
        [lastLabel, breaksSince] = [label, 0];
        if (breakAfter !== null) addBreak(breakAfter);
        else if (BREAK_WORD.test(folded(lineOf(row)))) {
          note('mentions a break. None was added: a break needs a row of its own');
        }
      }
    } catch (error) {
      if (!(error instanceof SheetFault)) throw error;
      if (result.problems.push(`${where}: ${error.message}.`) === MAX_MESSAGES) break;
    }
    if (count > MAX_LEVELS || result.levels.length > 2 * MAX_LEVELS) {
      throw new SheetFault(`${where}: a structure may have at most ${MAX_LEVELS} levels.`);
    }
  }
  return result;
}

function check(cause: string | null): void {
  if (cause !== null) throw new SheetFault(cause);
}

function shiftFault({ separator }: Grid, layout: Layout, row: Row): string | null {
  // With no headings, the first level shows how wide the table is.
  const width = layout.row.cells.length || layout.body[0]?.cells.length;
  const beyond = row.cells.slice(width);
  if (!separator || !beyond.some((cell) => /^\s*\d[\d.:]*( ?min\w*)?\s*$/.test(String(cell))))
    return null;
  return `it has more cells than the header: write numbers with no ${separator} inside, as in 1500`;
}
