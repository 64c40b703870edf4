/** What the end of an ordinary hand stores, which many tournaments can store in one transaction. */
import { FEATURED_HANDS } from '../broadcast/write';
import { MESSAGES } from '../messages/from-play';
import type { Database } from '../pool';
import { holdLeasesBriefly, type Lease } from './leases';
import { runWrites, type Changes, type RowKind, type Write } from './rows';
import { FEED, PROGRESS } from './write-event';
import { CLEARED_HANDS, DEALT_HANDS, FINISHED_HANDS, STEPPED_HANDS } from './write-hands';
import { ENTRIES, RESULTS, TABLES } from './write-seating';

/** In the order in which they must be stored. */
const KINDS: readonly RowKind[] = [
  TABLES,
  ENTRIES,
  RESULTS,
  DEALT_HANDS,
  CLEARED_HANDS,
  STEPPED_HANDS,
  FINISHED_HANDS,
  FEED,
  FEATURED_HANDS,
  MESSAGES,
  PROGRESS,
];

/** For each kind, its rows as the inside of a JSON array. */
export type Routine = readonly string[];

export function routineOf(changes: Changes): Routine {
  return KINDS.map(({ rowsOf }) => {
    const rows = rowsOf(changes);
    return rows.length === 0 ? '' : JSON.stringify(rows).slice(1, -1);
  });
}

/** A statement for each kind of which there are rows, however many tournaments they are from. */
export function writeRoutines(routines: readonly Routine[]): Write[] {
  return KINDS.flatMap(({ store }, index): Write[] => {
    const rows = routines.map((routine) => routine[index]).filter(Boolean);
    return rows.length === 0 ? [] : [(tx) => store(tx, `[${rows.join()}]`)];
  });
}

/** Stores all of them or none. It gives up rather than let one's locked row hold up the others. */
export function storeRoutines(
  db: Database,
  commits: readonly { lease: Lease; routine: Routine }[],
): Promise<void> {
  const leases = commits.map(({ lease }) => lease);
  const fence: Write = (tx) => holdLeasesBriefly(tx, leases);
  const writes = writeRoutines(commits.map(({ routine }) => routine));
  return db.transaction((tx) => runWrites(tx, [fence, ...writes]));
}
