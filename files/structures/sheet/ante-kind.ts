import type { AnteKind } from '../../../engine/hand/hand';
import { isBreak, type Stage } from '../../../engine/structures/structure';
import { folded, lineOf, SheetFault } from './grid';
import { isHeaderRow, type Header } from './header';

const BIG_BLIND_ANTE = /(?<!\bno )\b(bba|(bb|big[ -]blind)[ -]antes?)\b/;

/** Null when the antes are too large for each player to pay, yet the sheet does not say who does. */
export function anteKindOf(header: Header, stages: Stage[]): AnteKind | null {
  const { titles, body, columns } = header;
  const filled = (column = -1): boolean =>
    body.some(({ cells }) => /^(\W?[1-9][\d.,' ]*[km]?|bb)$/.test(folded(cells[column])));

  if (filled(columns.bigBlindAnte)) {
    if (!filled(columns.ante)) return 'big-blind';
    throw new SheetFault(
      'The sheet has both antes from each player and big-blind antes. Keep one of the two columns.',
    );
  }
  if (columns.bigBlindAnte !== undefined) return filled(columns.ante) ? 'each' : 'big-blind';

  const lines = [...titles, ...body]
    .filter((row) => !isHeaderRow(row))
    .map((row) => folded(lineOf(row)));
  const each = /each|per ?player/.test(folded(header.row.cells[columns.ante ?? -1]));
  if (each || lines.some((line) => line.includes('from each player'))) return 'each';
  if (lines.some((line) => BIG_BLIND_ANTE.test(line))) return 'big-blind';
  return stages.some((stage) => !isBreak(stage) && stage.ante > stage.big / 2) ? null : 'each';
}
