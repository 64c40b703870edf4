import type { Sql } from '../pool';
import type { Write } from './commit';

/** One statement for any number of rows, which travel as one JSON parameter. None for no rows. */
export function forRows(
  rows: readonly unknown[],
  statement: (tx: Sql, json: string) => Promise<unknown>,
): Write[] {
  if (rows.length === 0) return [];
  const json = JSON.stringify(rows);
  return [(tx) => statement(tx, json)];
}
