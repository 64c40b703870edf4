import type { AnteKind } from '../../../engine/hand/hand';
import { isBreak, type Stage } from '../../../engine/structures/structure';
import { folded, lineOf, SheetFault, wordsOf, type Row } from '../../sheets/grid';
import { isHeaderRow, type Header } from './header';

const BIG_BLIND_ANTE = /(?<!\bno )\b(bba|(bb|big[ -]blind)[ -]antes?)\b/;

export interface AnteReading {
  /** Null when the antes are too large for each player to pay, yet the sheet does not say who does. */
  kind: AnteKind | null;
  /** The line that says so. */
  row?: Row;
  guess?: string;
}

export function readAnteKind(header: Header, stages: Stage[]): AnteReading {
  const { titles, body, columns } = header;
  const filled = (column = -1): boolean =>
    body.some(({ cells }) => /^(\W?[1-9][\d.,' ]*[km]?|bb)$/.test(folded(cells[column])));

  if (filled(columns.bigBlindAnte)) {
    if (!filled(columns.ante)) return { kind: 'big-blind' };
    throw new SheetFault(
      'The sheet has both antes from each player and big-blind antes. Keep one of the two columns.',
    );
  }
  if (columns.bigBlindAnte !== undefined)
    return { kind: filled(columns.ante) ? 'each' : 'big-blind' };

  const heading = wordsOf(header.row.cells[columns.ante ?? -1]);
  if (/each|per ?player/.test(heading)) return { kind: 'each' };
  const lines = [...titles, ...body].filter((row) => !isHeaderRow(row));
  const each = lines.find((row) => folded(lineOf(row)).includes('from each player'));
  if (each) return { kind: 'each', row: each };
  const bigBlind = lines.find((row) => BIG_BLIND_ANTE.test(folded(lineOf(row))));
  if (bigBlind) return { kind: 'big-blind', row: bigBlind };
  const marked =
    header.row.cells.some((cell) => BIG_BLIND_ANTE.test(wordsOf(cell))) ||
    body.some(({ cells }) =>
      /^(\W?\d[\d.,' km]*\(?)?bba?\)?$/.test(folded(cells[columns.ante ?? -1])),
    );
  if (marked) return { kind: 'big-blind' };

  const antes = stages.flatMap((stage) =>
    isBreak(stage) || stage.ante === 0 ? [] : stage.ante / stage.big,
  );
  if (antes.length === 0) return { kind: 'each' };
  return antes.some((share) => share > 1 / 2)
    ? {
        kind: null,
        guess: 'The antes are large enough to be big-blind antes, but the sheet does not say so.',
      }
    : {
        kind: 'each',
        guess:
          'The sheet does not say who pays the antes. They were taken to come from each player.',
      };
}
