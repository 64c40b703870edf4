import type { LoaderFunctionArgs } from '@remix-run/node';
import { countArchivedEvents, requireNotArchived } from '../../db/archives/archived';
import { readHandsInBatches } from '../../db/hands/read';
import { listEnteredEvents } from '../../db/stats/figures';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { readAllStandings } from '../../db/tournaments/standings';
import type { HandDetails } from '../../engine/history/details';
import type { SeenHand } from '../../engine/history/seen';
import { must } from '../../engine/invariant';
import { writeResults } from '../../files/hands/pokerstars/results';
import { archivedDownload } from '../archives/refusals';
import { archivedInWords } from '../archives/words';
import { requireMember } from '../http/access/guards.server';
import type { RequestContext } from '../http/context';
import { requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';

interface Format {
  extension: string;
  write: (hand: SeenHand, details: HandDetails) => string;
}

/** The viewer's own hands from an event, streamed as a file. */
export async function downloadHands(args: LoaderFunctionArgs, format: Format): Promise<Response> {
  const viewer = await requireMember(args);
  const { db, sealer } = args.context;
  const event = await findListing(db.sql, requireId(args.params.id, 'tournament'));
  if (!event) throw notFound('tournament');
  if (event.handsArchived) return archivedDownload();

  const body = await streamOf(writeHands({ db, sealer }, event, viewer.id, format));
  if (!body) return new Response('You have played no hand in this event.', { status: 404 });
  return eventFile(event, format.extension, body);
}

/**
 * Every hand that the viewer has played, in one file, the oldest event first. If archived events are
 * left out, its name says so: a tracker would stumble over a note inside it.
 */
export async function downloadEveryHand(
  args: LoaderFunctionArgs,
  format: Format,
): Promise<Response> {
  const viewer = await requireMember(args);
  const { sql } = args.context.db;
  const archived = await countArchivedEvents(sql, viewer.id);
  async function* everyEvent(): AsyncGenerator<string, void> {
    for (const { id } of (await listEnteredEvents(sql, viewer.id, null)).reverse()) {
      const event = must(await findListing(sql, id));
      if (archived > 0 && event.handsArchived) continue;
      yield* writeHands(args.context, event, viewer.id, format);
    }
  }
  const body = await streamOf(everyEvent());
  if (!body && archived > 0) return archivedDownload(`${archivedInWords(archived, 'you')}.`);
  if (!body) return new Response('You have played no hand yet.', { status: 404 });
  const name = archived > 0 ? 'My hands except the archived' : 'My hands';
  return eventFile({ id: viewer.id, name }, format.extension, body);
}

async function* writeHands(
  { db, sealer }: Pick<RequestContext, 'db' | 'sealer'>,
  event: Listing,
  playerId: string,
  format: Format,
): AsyncGenerator<string, void> {
  for await (const batch of readHandsInBatches(db.sql, sealer, {
    tournamentId: event.id,
    playerId,
  })) {
    const texts = batch.map(({ id, startedAt, finishes, ...hand }) =>
      format.write(hand, { id, event, startedAt: new Date(startedAt), finishes }),
    );
    yield texts.join('');
  }
  await requireNotArchived(db.sql, event.id);
}

/** Null if there is no text at all. More is read only as the download takes it. */
async function streamOf(
  texts: AsyncGenerator<string, void>,
): Promise<ReadableStream<Uint8Array> | null> {
  let text = await texts.next();
  if (text.done) return null;
  const encoder = new TextEncoder();
  return new ReadableStream<Uint8Array>({
    async pull(controller) {
      if (text.done) return controller.close();
      controller.enqueue(encoder.encode(text.value));
      text = await texts.next();
    },
  });
}

/** The results of an event that the viewer played in, as trackers read them. */
export async function downloadSummary(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireMember(args);
  const { sql } = args.context.db;
  const event = await findListing(sql, requireId(args.params.id, 'tournament'));
  if (!event) throw notFound('tournament');
  if (event.status !== 'completed' || event.startedAt === null) {
    return new Response('There is a summary once the event has been played out.', { status: 404 });
  }
  const entries = await readAllStandings(sql, event.id);
  if (!entries.some(({ playerId }) => playerId === viewer.id)) {
    return new Response('You did not play in this event.', { status: 404 });
  }
  const target = event.targetId === null ? null : await findListing(sql, event.targetId);
  const results = { event, target, startedAt: new Date(event.startedAt), entries };
  return eventFile(event, 'summary.txt', writeResults(results, viewer.id));
}

export function eventFile(
  event: { id: string; name: string },
  extension: string,
  body: ReadableStream<Uint8Array> | string,
): Response {
  // The id keeps apart the files of a recurring event.
  const words = event.name.normalize('NFD').replace(/\p{M}/gu, '').match(/\w+/g) ?? [];
  const name = [...words, event.id.slice(0, 8)].join('-');
  return new Response(body, {
    headers: {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}.${extension}"`,
      'Cache-Control': 'no-store',
    },
  });
}
