import type { Journal } from '../../engine/tournament/journal';
import type { Tournament } from '../../engine/tournament/tournament';
import type { Sealer } from '../../runtime/sealing';
import type { Sql } from '../pool';
import { writeDebts, writeFeed, writeProgress, writeStatus } from './write-event';
import { writeDeals, writeFinishedHands, writeSteps } from './write-hands';
import { writeEntries, writeTables } from './write-seating';

/** One statement of a commit. It copies what it stores when it is made, since play goes on. */
export type Write = (tx: Sql) => Promise<unknown>;

export interface Changes {
  tournamentId: string;
  t: Tournament;
  journal: Journal;
  sealer: Sealer;
}

/** The statements that store what changed and nothing else, in the order in which they must run. */
export function writesFor(changes: Changes, { progress }: { progress: boolean }): Write[] {
  return [
    // First, so that the tournament's row is always locked before any other.
    ...writeStatus(changes),
    ...writeTables(changes),
    ...writeEntries(changes),
    ...writeDeals(changes),
    ...writeSteps(changes),
    ...writeFinishedHands(changes),
    ...writeFeed(changes),
    ...writeDebts(changes),
    ...(progress ? writeProgress(changes) : []),
  ];
}

export async function runWrites(tx: Sql, writes: readonly Write[]): Promise<void> {
  for (const write of writes) await write(tx);
}
