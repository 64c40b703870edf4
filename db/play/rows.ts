import type { Journal } from '../../engine/tournament/journal';
import type { Tournament } from '../../engine/tournament/tournament';
import type { Sealer } from '../../runtime/sealing';
import type { Sql } from '../pool';

export interface Changes {
  tournamentId: string;
  t: Tournament;
  journal: Journal;
  sealer: Sealer;
}

/**
 * Exactly one statement of a commit. It copies what it stores when it is made, since play goes on.
 */
export type Write = (tx: Sql) => Promise<unknown>;

/** Exactly one statement, for any number of rows, which travel as one JSON parameter. */
type Statement = (tx: Sql, json: string) => Promise<unknown>;

/** Rows that say whose they are, so that one statement can store those of many tournaments. */
export interface RowKind {
  rowsOf: (changes: Changes) => readonly unknown[];
  store: Statement;
}

/** None for no rows. */
export function forRows(rows: readonly unknown[], statement: Statement): Write[] {
  if (rows.length === 0) return [];
  const json = JSON.stringify(rows);
  return [(tx) => statement(tx, json)];
}

/** Sends them all before waiting for any, and throws the earliest failure, which caused the rest. */
export async function runWrites(tx: Sql, writes: readonly Write[]): Promise<void> {
  // A query is sent when it is first awaited, and this awaits each in the same way and in order.
  const results = await Promise.allSettled(writes.map(async (write) => await write(tx)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
