import { formatCredits } from '../../engine/credits';
import type { Cents } from '../../engine/units';

/** Rows as lines of text, with each column aligned to the right. */
export function inColumns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return rows
    .map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('   '))
    .map((line) => line.trimEnd())
    .join('\n');
}

/** Always to two places, so that the points of a column line up. */
export function withCents(cents: Cents): string {
  return formatCredits(cents) + (cents % 100 === 0 ? '.00' : '');
}
