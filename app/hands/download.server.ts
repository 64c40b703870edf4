import type { LoaderFunctionArgs } from '@remix-run/node';
import { readHandsInBatches } from '../../db/hands/read';
import { findListing } from '../../db/tournaments/listing';
import type { HandDetails } from '../../engine/history/details';
import type { SeenHand } from '../../engine/history/seen';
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

export function eventFile(
  event: { id: string; name: string },
  extension: string,
  body: ReadableStream<Uint8Array>,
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
