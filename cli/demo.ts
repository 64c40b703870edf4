import { makeDemoEvents } from '../db/demo';
import type { Database } from '../db/pool';
import { announceEntry } from '../live/announce';
import type { Bus } from '../live/bus';

/** Keeps a bot MTT running, beside a sit-and-go with one free seat. Safe to call at any time. */
export async function keepDemoGoing(db: Database, bus: Bus): Promise<void> {
  for (const id of await makeDemoEvents(db)) announceEntry(bus, id);
}
