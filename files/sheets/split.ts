/** Ways to cut text into rows and cells. */
import Papa from 'papaparse';
import type { Grid } from './grid';

export type Splitter = (text: string) => Grid;

const delimited =
  (delimiter: string): Splitter =>
  (text) => {
    // People put a space after each comma, where the CSV rules would then miss the quote.
    const tidy = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
    const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: '\n' });
    // A stray quote, as in 10" or "Big" night, would swallow the rows after it.
    const lines =
      errors.length > 0 ? tidy.split('\n').map((line) => splitLine(line, delimiter)) : data;
    return gridOf(lines, delimiter === ',' ? 'comma' : undefined);
  };

export function splitLine(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(line, { delimiter });
  return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
}

export const spaced =
  (split: (line: string) => string[]): Splitter =>
  (text) =>
    gridOf(
      text.split('\n').map((line) => split(line.trim())),
      'space',
    );

/** By tabs, semicolons, commas, bars, and runs of spaces. */
export const TABLE_SPLITTERS: Splitter[] = [
  ...['\t', ';', ',', '|'].map(delimited),
  spaced((line) => line.split(/\s{2,}/)),
];

export function gridOf(lines: string[][], separator?: Grid['separator']): Grid {
  const rows = lines
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
  return { rows, rowWord: 'Row', separator };
}

/** With one kind of line ending, and without Excel's line that names the separator. */
export function plainLines(source: string): string {
  return source.replace(/\r+\n?/g, '\n').replace(/^sep=.$/m, '');
}
