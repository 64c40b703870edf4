import { basename } from 'node:path';
import { finishRestoring, putHandsBack } from '../../club/archives/restore';
import { findArchiveOf } from '../../db/archives/restore';
import type { Database, Sql } from '../../db/pool';
import { messageOf, UserError } from '../../runtime/user-error';
import { logEvents } from './archive';
import { inspectArchive, readArchive, type ArchivedEvent } from './file';

export interface Unarchiving {
  restored: ArchivedEvent[];
  /** The room has their hands. */
  alreadyHere: ArchivedEvent[];
  /** `file` is the one that has the event's hands. It is null if the room has no such event. */
  refused: (ArchivedEvent & { file: string | null })[];
}

export interface UnarchiveOptions {
  /** Without it, every event in the file. */
  eventIds?: string[];
  dryRun?: boolean;
  signal?: AbortSignal;
}

/** Takes only the very hands that left this room. It changes no file, and is safe to repeat. */
export async function unarchiveHands(
  db: Database,
  path: string,
  { eventIds, dryRun, signal }: UnarchiveOptions = {},
): Promise<Unarchiving> {
  const plan = await planFor(db.sql, choose(path, await inspectArchive(path), eventIds));
  if (dryRun || plan.restored.length === 0) return plan;

  const wanted = new Set(plan.restored.map(({ id }) => id));
  let events = 0;
  try {
    for await (const part of readArchive(path)) {
      signal?.throwIfAborted();
      if ('lines' in part) {
        if (wanted.has(part.eventId)) await putHandsBack(db, part.eventId, part.lines);
      } else if (wanted.has(part.event.id)) {
        const done = await finishRestoring(db, part.event);
        if (!done.ok) throw new Error(`${part.event.name} was archived again meanwhile`);
        events++;
      }
    }
  } catch (cause) {
    throw new UserError(
      `Stopped after ${events} of ${wanted.size} events` +
        `${signal?.aborted ? '' : `: ${messageOf(cause)}`}.\n` +
        'Nothing is lost. Run this again to bring back the rest.',
      { cause },
    );
  } finally {
    await logEvents(db.sql, { type: 'unarchive-hands', file: basename(path), events });
  }
  return plan;
}

function choose(path: string, events: ArchivedEvent[], eventIds?: string[]): ArchivedEvent[] {
  if (!eventIds) return events;
  const ids = eventIds.map((id) => id.toLowerCase());
  const missing = ids.find((id) => !events.some((event) => event.id === id));
  if (missing !== undefined) {
    throw new UserError(`${path} has no event with the id ${missing}. --check lists its events.`);
  }
  return events.filter(({ id }) => ids.includes(id));
}

async function planFor(sql: Sql, events: ArchivedEvent[]): Promise<Unarchiving> {
  const plan: Unarchiving = { restored: [], alreadyHere: [], refused: [] };
  for (const event of events) {
    const archive = await findArchiveOf(sql, event.id);
    if (archive?.sha256 === event.sha256) plan.restored.push(event);
    else if (archive?.sha256 === null) plan.alreadyHere.push(event);
    else plan.refused.push({ ...event, file: archive?.file ?? null });
  }
  return plan;
}
