import { rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DateTime } from 'luxon';
import { removeHands } from '../../club/archives/remove';
import type { Act } from '../../club/log/sentences';
import { listOldEvents, type OldEvent, type Wait } from '../../db/archives/remove';
import { insertAct } from '../../db/log/acts';
import type { Database, Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { must } from '../../engine/invariant';
import { writePrivateFile } from '../../runtime/private-file';
import { messageOf, UserError } from '../../runtime/user-error';
import { inspectArchive, writeArchive, type ArchivedEvent } from './file';

export interface Archiving {
  archived: OldEvent[];
  /** `changed` is an event that another run was archiving or restoring at the same time. */
  heldBack: (OldEvent & { reason: Wait | 'changed' })[];
}

export interface ArchiveOptions {
  before: Date;
  dryRun?: boolean;
  signal?: AbortSignal;
}

/** When a day such as `2026-01-31` began on the club's calendar. */
export async function startOfDay(sql: Sql, day: string): Promise<Date> {
  const { timeZone: zone } = await readClub(sql);
  const start = DateTime.fromFormat(day, 'yyyy-MM-dd', { zone });
  if (!start.isValid) {
    throw new UserError(`--before ${day} is not a date. Write it as 2026-01-31, the year first.`);
  }
  if (start.toMillis() > Date.now()) {
    throw new UserError(`--before ${day} is in the future. Give today's date, or an earlier one.`);
  }
  return start.toJSDate();
}

/**
 * Writes the file, reads it back, and only then removes the hands, an event at a time. Wherever it
 * stops, each hand is in the room, in a whole file, or in both. With no event to take it writes no file.
 */
export async function archiveHands(
  db: Database,
  path: string,
  { before, dryRun, signal }: ArchiveOptions,
): Promise<Archiving> {
  const old = await listOldEvents(db.sql, before);
  const due = old.filter(({ waitsFor }) => waitsFor === null);
  const heldBack: Archiving['heldBack'] = old.flatMap((event) =>
    event.waitsFor ? { ...event, reason: event.waitsFor } : [],
  );
  if (dryRun || due.length === 0) return { archived: due, heldBack };

  const filed = await writeAndCheck(db.sql, path, due, signal).catch((cause: unknown) => {
    const what = signal?.aborted ? 'Stopped.' : `Could not archive to ${path}: ${messageOf(cause)}`;
    throw new UserError(`${what}\nNo hand was removed.`, { cause });
  });
  const file = basename(path);
  const archived: OldEvent[] = [];
  try {
    for (const [index, event] of due.entries()) {
      signal?.throwIfAborted();
      const done = await removeHands(db, must(filed[index]), file);
      if (done.ok) archived.push({ ...event, kept: event.hands - done.removed });
      else heldBack.push({ ...event, reason: done.refusal });
    }
  } catch (cause) {
    throw new UserError(
      `Stopped after ${archived.length} of ${due.length} events` +
        `${signal?.aborted ? '' : `: ${messageOf(cause)}`}.\n` +
        `Keep ${path}, which holds their hands. To archive the rest, run this again with a new file.`,
      { cause },
    );
  } finally {
    await logEvents(db.sql, { type: 'archive-hands', file, events: archived.length });
  }
  return { archived, heldBack };
}

async function writeAndCheck(
  sql: Sql,
  path: string,
  events: OldEvent[],
  signal?: AbortSignal,
): Promise<ArchivedEvent[]> {
  const written = await writePrivateFile(path, async (file) => {
    const all = await writeArchive(sql, file, events, signal);
    // Takes the name, so that no run replaces what may be the only copy of some hands.
    await writeFile(path, '', { flag: 'wx' });
    return all;
  });
  try {
    const read = await inspectArchive(path);
    if (isDeepStrictEqual(read, written)) return read;
    throw new Error('it did not read back as it was written');
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

/** A database that has gone away must not hide the error that says which file to keep. */
export async function logEvents(sql: Sql, facts: Act & { events: number }): Promise<void> {
  if (facts.events === 0) return;
  await insertAct(sql, { adminId: null, facts }).catch((error: unknown) =>
    console.error(`The admins' log could not be written: ${messageOf(error)}.`),
  );
}
