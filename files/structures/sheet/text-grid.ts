import { TOO_LONG } from '../../../engine/structures/limits';
import { checkSize, hasFigures, lineOf, SheetFault, type Grid } from '../../sheets/grid';
import { gridOf, plainLines, spaced, TABLE_SPLITTERS } from '../../sheets/split';
import { HEADER_SEARCH_ROWS, isHeaderRow, roleOf } from './header';

/** Words that belong in one cell although only a space parts the cells. */
const SPACED_CELL =
  /(?:small(?: blind)? ?\/ ?big(?: blind)?|(?<=(?:big blind|bb|blinds) )(?:big blind|bb) ante|(?:small|big) blinds?|level \d+)(?!\S)|\S+(?: \/ \S+)*(?: (?:\(\S+\)|(?<=\d )(?:min|sec|hour|hr)\S*))?/gi;

const SPLITTERS = [...TABLE_SPLITTERS, spaced((line) => line.match(SPACED_CELL) ?? [])];

/** Bold, code, the backslash of an escape, and a list's bullet. */
const MARKDOWN =
  /\*\*|`|\\(?=[-*_.#()])|^ {0,8}[-*+•–] (?=(?:\d[\d.,]*k? ?\/|\d+[ -]?min|[a-z]))/gim;

/** The separator is the one under which the header reads best: titles and numbers hold commas too. */
export function textGrid(source: string): Grid {
  const text = plainLines(source).replace(MARKDOWN, '');
  checkSize(TOO_LONG, text.split('\n').filter((line) => /[^\s,;]/.test(line)).length);
  const top = text.split('\n', HEADER_SEARCH_ROWS).join('\n').slice(0, 20_000);
  const scores = SPLITTERS.map((split, index) => {
    const header = split(top).rows.find((row) => isHeaderRow(row) && !listed(lineOf(row)));
    const known = header?.cells.filter((cell) => roleOf(cell) !== null).length ?? 0;
    // Any line of words falls apart at its spaces, so that is the last resort.
    return index === SPLITTERS.length - 1 ? Math.min(known, 1) : known;
  });
  const best = Math.max(...scores);
  const split = best > 0 ? SPLITTERS[scores.indexOf(best)] : undefined;
  if (split) return split(text);
  const list = listGrid(text);
  if (list) return list;
  // No heading is known, but the owner can still say which column is which.
  const unnamed = SPLITTERS.find((each) => each(top).rows.some(hasFigures));
  if (unnamed) return unnamed(text);
  throw new SheetFault(NO_HEADER);
}

export const NO_HEADER =
  'No header row was found. Put one above the levels, such as: Level, Small blind, Big blind, Ante, Minutes.';

const LISTED_LEVEL =
  /^(?:(?:level|round) ?(\d+)\W+|(\d+)[.):] )?(?:blinds:? )?(\d[\d.,]*[km]? ?\/.*?)(?:[\s,;(–-]+(\d[\d.,]* ?min[a-z]*\.?|\d+:\d\d)\)?)?$/i;

function listed(line: string): RegExpExecArray | null {
  return line.length <= 200 ? LISTED_LEVEL.exec(line.trim()) : null;
}

/** Lines such as "Level 4: 100/200 ante 25, 10 min" explain themselves, and need no header. */
function listGrid(text: string): Grid | null {
  const lines = text.split('\n').map((line) => {
    const [, level, bullet, blinds, length] = listed(line) ?? [];
    return blinds ? [level ?? bullet ?? '', blinds, length ?? ''] : [line];
  });
  const { rows } = gridOf(lines);
  const first = rows.findIndex(({ cells }) => cells.length > 1);
  if (first < 0) return null;
  const header = { number: rows[first]?.number ?? 1, cells: ['Level', 'Blinds', 'Length'] };
  return { rows: rows.toSpliced(first, 0, header), rowWord: 'Row' };
}
