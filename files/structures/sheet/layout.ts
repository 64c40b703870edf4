import type { SheetChoices } from '../choices';
import { folded, quoted, SheetFault, textOf } from '../../sheets/grid';
import type { Header } from './header';
import { looksLikeTimetable, minutesIn, notationOf, NOTATIONS } from './minutes';
import type { Layout } from './row';
import { lengthRules } from './rules';

/** Checks that the header has every column that a structure needs, and how it writes lengths. */
export function layoutOf(header: Header, choices: SheetChoices): Layout {
  const { row, titles, body, columns } = header;
  const refuse = (cause: string): SheetFault =>
    new SheetFault(
      row.number > 0 ? `Row ${row.number}: ${cause}` : `In the list of levels, ${cause}`,
    );

  if (columns.blinds === undefined) {
    if (columns.big === undefined)
      throw refuse('there is no big blind column. Add one headed "Big blind".');
    if (columns.small === undefined) {
      throw refuse('there is no small blind column. Add one headed "Small blind".');
    }
  }

  const duration = columns.duration ?? columns.time;
  const values = body.map(({ cells }) => cells[duration ?? -1]);
  const timetable = columns.duration === undefined && looksLikeTimetable(values);
  const rules = lengthRules([...titles, row, ...body]);
  const stated =
    rules.length > 0 ||
    choices.levelMinutes !== undefined ||
    body.some(({ cells }) => {
      const label = textOf(cells[columns.level ?? -1]);
      return /^\D*\d+\W+\d/.test(label) && minutesIn(label).length > 0;
    });
  if (!stated && timetable) {
    throw refuse(
      `${quoted(row.cells[duration ?? -1])} keeps rising, like times of day or a running total. Give each level's own length in a column headed "Minutes".`,
    );
  }
  if (!stated && duration === undefined) {
    throw refuse('there is no column for the length of each level. Add one headed "Minutes".');
  }
  const blinds = columns.big ?? columns.blinds ?? -1;
  const heading = row.cells[duration ?? -1];
  const notation = choices.unit ? NOTATIONS[choices.unit] : notationOf(heading, values);
  const guesses =
    'guessed' in notation && !timetable
      ? [
          `The lengths under ${quoted(heading)} have no unit, and were taken for ${String(notation.guessed)}.`,
        ]
      : [];
  return {
    ...header,
    columns: { ...columns, time: undefined, duration: timetable ? undefined : duration },
    guesses: [...header.guesses, ...guesses],
    notation,
    rules,
    choices,
    lastBlindsRow: body.findLast(({ cells }) => /\d/.test(folded(cells[blinds])))?.number ?? 0,
  };
}
