import type { Journal } from '../../engine/tournament/journal';
import type { Tournament } from '../../engine/tournament/tournament';
import type { Sealer } from '../../runtime/sealing';
import type { Sql } from '../pool';
import { writeChop } from './chop';
import { writeDebts, writeFeed, writeProgress, writeStatus } from './write-event';
import { writeDeals, writeFinishedHands, writeSteps } from './write-hands';
import { writeKnockouts } from './write-knockouts';
import { writePurchases } from './write-purchases';
import { writeEntries, writeTables } from './write-seating';
import { writeVoidHands } from './write-void-hands';

/**
 * Exactly one statement of a commit. It copies what it stores when it is made, since play goes on.
 */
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
    ...writeKnockouts(changes),
    ...writePurchases(changes),
    ...writeChop(changes),
    ...writeVoidHands(changes),
    ...writeFeed(changes),
    ...writeDebts(changes),
    ...(progress ? writeProgress(changes) : []),
  ];
}

/** Sends them all before waiting for any, and throws the earliest failure, which caused the rest. */
export async function runWrites(tx: Sql, writes: readonly Write[]): Promise<void> {
  // A query is sent when it is first awaited, and this awaits each in the same way and in order.
  const results = await Promise.allSettled(writes.map(async (write) => await write(tx)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
