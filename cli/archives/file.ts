// An archive is gzipped lines of JSON: a header, each event followed by its hands, and last the
// SHA-256 of all the lines before.
import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import { readHandLines } from '../../db/archives/lines';
import type { FiledEvent, OldEvent } from '../../db/archives/remove';
import type { Sql } from '../../db/pool';
import { version } from '../../package.json';
import {
  damaged,
  parseHeader,
  parseLine,
  readCheckedLines,
} from '../../supabase/backup/read-lines';
import { createLineWriter } from '../../supabase/backup/write-file';

const ARCHIVE = { name: 'archive of hands', opening: '{"shuffleup":"hands",', format: 1 };
const HAND_OPENING = '{"id":';
const BATCH_LINES = 200;

const headerSchema = z.object({ format: z.literal(ARCHIVE.format) });
const eventSchema = z.object({ event: z.guid(), name: z.string(), endedAt: z.iso.datetime() });

export type ArchivedEvent = FiledEvent & Pick<OldEvent, 'name' | 'endedAt'>;

/** An event comes after the last of its hands. */
export type Part = { eventId: string; lines: string[] } | { event: ArchivedEvent };

/** Gives each event as it should read back. */
export async function writeArchive(
  sql: Sql,
  file: FileHandle,
  events: OldEvent[],
  signal?: AbortSignal,
): Promise<ArchivedEvent[]> {
  const writer = createLineWriter(file);
  const header = { shuffleup: 'hands', format: ARCHIVE.format, version, createdAt: new Date() };
  await writer.write([JSON.stringify(header)]);
  const written: ArchivedEvent[] = [];
  for (const { id, name, endedAt } of events) {
    await writer.write([JSON.stringify({ event: id, name, endedAt })]);
    const hash = createHash('sha256');
    let hands = 0;
    for await (const lines of readHandLines(sql, id)) {
      signal?.throwIfAborted();
      await writer.write(lines);
      for (const line of lines) hash.update(`${line}\n`);
      hands += lines.length;
    }
    written.push({ id, name, endedAt, hands, sha256: hash.digest('hex') });
  }
  await writer.finish();
  return written;
}

/** Reads the whole file, and refuses one that is damaged or from a newer version. */
export async function inspectArchive(path: string): Promise<ArchivedEvent[]> {
  const events: ArchivedEvent[] = [];
  for await (const part of readArchive(path)) if ('event' in part) events.push(part.event);
  return events;
}

/** Nothing that it yields can be trusted unless `inspectArchive` has passed the file. */
export async function* readArchive(path: string): AsyncGenerator<Part, void> {
  let opened = false;
  let event: EventReader | undefined;
  for await (const line of readCheckedLines(path, ARCHIVE)) {
    if (!opened) {
      opened = true;
      parseHeader(path, line, ARCHIVE, headerSchema);
    } else if (event && line.toString('utf8', 0, HAND_OPENING.length) === HAND_OPENING) {
      yield* event.add(line);
    } else {
      const heading = eventSchema.safeParse(parseLine(line)).data;
      if (!heading) throw damaged(path, 'one of its lines cannot be read');
      yield* event?.end() ?? [];
      event = new EventReader(heading);
    }
  }
  yield* event?.end() ?? [];
}

class EventReader {
  private readonly hash = createHash('sha256');
  private readonly lines: string[] = [];
  private hands = 0;

  constructor(private readonly heading: z.output<typeof eventSchema>) {}

  add(line: Buffer): Part[] {
    this.hash.update(line);
    this.hands++;
    return this.lines.push(line.toString()) < BATCH_LINES ? [] : [this.takeLines()];
  }

  end(): Part[] {
    const { event: id, name, endedAt } = this.heading;
    const { hands } = this;
    const event = { id, name, endedAt: new Date(endedAt), hands, sha256: this.hash.digest('hex') };
    return [this.takeLines(), { event }];
  }

  private takeLines(): Part {
    return { eventId: this.heading.event, lines: this.lines.splice(0) };
  }
}
