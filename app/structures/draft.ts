/** A structure as it stands in the editor. The browser and the server read it the same way. */
import { sentenceCase } from '../../engine/sentence-case';
import { blindsFault, durationFault, type LevelField } from '../../engine/structures/check-stage';
import { MAX_LEVELS } from '../../engine/structures/limits';
import { isBreak, type Level, type Stage } from '../../engine/structures/structure';
import { readChips, readRetired } from '../../files/structures/sheet/chips';
import { isBlank, SheetFault } from '../../files/sheets/grid';
import { NOTATIONS, readMinutes } from '../../files/structures/sheet/minutes';

export type DraftField = LevelField | 'retires';

export interface DraftRow extends Record<DraftField, string> {
  kind: 'level' | 'break';
}

export interface DraftReading {
  /** The rows that have no fault. */
  levels: Stage[];
  /** By field name. */
  errors: Record<string, string>;
}

/** The least by which an added level is above the one before. */
const STEP = 1.3;
const ROUND_AMOUNTS = [1, 1.5, 2, 3, 4, 6, 8];

export const OPENING_LEVEL: Level = { level: 1, small: 25, big: 50, ante: 0, duration: 10 };
export const BREAK_ROW: DraftRow = {
  kind: 'break',
  small: '',
  big: '',
  ante: '',
  duration: '5',
  retires: '',
};

export function fieldName(index: number, field: DraftField | 'kind'): string {
  return `rows.${index}.${field}`;
}

export function draftRow(stage: Stage): DraftRow {
  const duration = String(stage.duration);
  if (isBreak(stage)) return { ...BREAK_ROW, duration, retires: stage.retires?.join(', ') ?? '' };
  const { small, big, ante } = stage;
  return {
    kind: 'level',
    small: String(small),
    big: String(big),
    ante: String(ante),
    duration,
    retires: '',
  };
}

/** A level to go under `above`, no higher than the level below it. */
export function suggestedRow(above: DraftRow[], below: DraftRow[]): DraftRow {
  const levelsOf = (rows: DraftRow[]): Level[] =>
    readDraft(rows.filter(({ kind }) => kind === 'level')).levels.filter(
      (stage): stage is Level => !isBreak(stage),
    );
  const last = levelsOf(above).at(-1);
  if (!last) return draftRow(OPENING_LEVEL);
  const small = roundUp(last.small * STEP);
  const big = Math.round((small * last.big) / last.small);
  if (big >= (levelsOf(below)[0]?.big ?? Infinity)) return draftRow(last);
  const ante = last.ante === last.big ? big : last.ante && roundUp(last.ante * STEP);
  return draftRow({ ...last, small, big, ante });
}

/** To the next amount that a card room would post. */
function roundUp(chips: number): number {
  const power = 10 ** Math.floor(Math.log10(chips));
  return Math.ceil((ROUND_AMOUNTS.find((amount) => amount * power >= chips) ?? 10) * power);
}

export function draftFrom(fields: Record<string, unknown>): DraftRow[] {
  const rows: DraftRow[] = [];
  const text = (field: DraftField | 'kind'): string => {
    const value = fields[fieldName(rows.length, field)];
    return typeof value === 'string' ? value : '';
  };
  while (text('kind') && rows.length <= 2 * MAX_LEVELS) {
    rows.push({
      kind: text('kind') === 'break' ? 'break' : 'level',
      small: text('small'),
      big: text('big'),
      ante: text('ante'),
      duration: text('duration'),
      retires: text('retires'),
    });
  }
  return rows;
}

export function readDraft(rows: DraftRow[]): DraftReading {
  const reading: DraftReading = { levels: [], errors: {} };
  let previous: Level | null = null;

  rows.forEach((row, index) => {
    const refuse = (field: DraftField, cause: string): null => {
      reading.errors[fieldName(index, field)] = `${sentenceCase(cause)}.`;
      return null;
    };
    const read = <Value>(field: DraftField, reader: (text: string) => Value): Value | null => {
      try {
        return reader(row[field]);
      } catch (error) {
        if (error instanceof SheetFault) return refuse(field, error.message);
        throw error;
      }
    };

    const duration = read('duration', (text) => {
      const minutes = readMinutes(text, NOTATIONS.minutes);
      const cause = durationFault(minutes);
      if (cause) throw new SheetFault(cause);
      return minutes;
    });
    if (row.kind === 'break') {
      const retires = read('retires', readRetired) ?? [];
      if (index === 0) refuse('duration', 'a break cannot come first');
      else if (duration !== null && previous)
        reading.levels.push({ break: true, duration, ...(retires.length > 0 && { retires }) });
      return;
    }

    const small = read('small', (text) => readChips(text, 'small blind'));
    const big = read('big', (text) => readChips(text, 'big blind'));
    const ante = read('ante', (text) => (isBlank(text) ? 0 : readChips(text, 'ante')));
    if (small === null || big === null || ante === null) return;
    const fault = blindsFault({ small, big, ante }, previous);
    if (fault) refuse(fault.field, fault.cause);
    else if (duration !== null) {
      previous = { level: (previous?.level ?? 0) + 1, small, big, ante, duration };
      reading.levels.push(previous);
    }
  });
  return reading;
}
