import type { LoaderFunctionArgs } from '@remix-run/node';
import { readHandsInBatches } from '../../db/hands/read';
import { findListing } from '../../db/tournaments/listing';
import { readAllStandings } from '../../db/tournaments/standings';
import type { HandDetails } from '../../engine/history/details';
import type { SeenHand } from '../../engine/history/seen';
import { writeResults } from '../../files/hands/pokerstars/results';
import { requireMember } from '../http/access/guards.server';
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

  const batches = readHandsInBatches(db.sql, sealer, {
    tournamentId: event.id,
    playerId: viewer.id,
  });
  let batch = await batches.next();
  if (batch.done) return new Response('You have played no hand in this event.', { status: 404 });

  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      if (batch.done) return controller.close();
      const texts = batch.value.map(({ id, startedAt, finishes, ...hand }) =>
        format.write(hand, { id, event, startedAt: new Date(startedAt), finishes }),
      );
      controller.enqueue(encoder.encode(texts.join('')));
      batch = await batches.next();
    },
  });

  return eventFile(event, format.extension, body);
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
