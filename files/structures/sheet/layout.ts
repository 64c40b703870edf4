import { folded, lineOf, quoted, SheetFault, type Grid } from './grid';
import type { Header } from './header';
import { looksLikeTimetable, minutesIn, notationOf } from './minutes';
import type { Layout } from './row';

/** Checks that the header has every column that a structure needs, and how it writes lengths. */
export function layoutOf(grid: Grid, header: Header): Layout {
  const { row, body, columns } = header;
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
  const statedMinutes = statedLength(grid);
  if (statedMinutes === null && timetable) {
    throw refuse(
      `${quoted(row.cells[duration ?? -1])} keeps rising, like times of day or a running total. Give each level's own length in a column headed "Minutes".`,
    );
  }
  if (statedMinutes === null && duration === undefined) {
    throw refuse('there is no column for the length of each level. Add one headed "Minutes".');
  }
  const blinds = columns.big ?? columns.blinds ?? -1;
  return {
    ...header,
    columns: { ...columns, duration: timetable ? undefined : duration },
    notation: notationOf(row.cells[duration ?? -1], values),
    statedMinutes,
    lastBlindsRow: body.findLast(({ cells }) => /\d/.test(folded(cells[blinds])))?.number ?? 0,
  };
}

const STATEMENT =
  /\d[ -]?min[a-z]*\.? (levels|blinds|rounds|(per|pro|par) (level|niveau))|(levels|level length|level duration|leveldauer|niveaux)( are| last| of| de)?:? \d+ ?min/;

function statedLength(grid: Grid): number | null {
  const lines = grid.rows.map((row) => folded(lineOf(row)));
  const [minutes, other] = new Set(lines.filter((line) => STATEMENT.test(line)).flatMap(minutesIn));
  return other === undefined ? (minutes ?? null) : null;
}
