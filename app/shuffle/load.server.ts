import type { LoaderFunctionArgs } from '@remix-run/node';
import { findShuffle, type PublishedShuffle } from '../../db/shuffle/published';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { requireViewer } from '../http/access/guards.server';
import { requireId } from '../http/params.server';
import { notFound, refusePage } from '../http/refuse-page';

export async function requireShuffle(
  args: LoaderFunctionArgs,
): Promise<{ event: Listing; shuffle: PublishedShuffle }> {
  await requireViewer(args);
  const { sql } = args.context.db;
  const event = await findListing(sql, requireId(args.params.id, 'tournament'));
  if (!event) throw notFound('tournament');
  const shuffle = await findShuffle(sql, event.id);
  if (!shuffle) {
    throw refusePage(404, 'Nothing to check', 'This tournament uses the ordinary shuffle.');
  }
  return { event, shuffle };
}

/** Reads each batch as the download asks for it, so that a large event never sits in memory. */
export function textStream<T>(
  batches: AsyncGenerator<T, void>,
  write: (batch: T) => string,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(stream) {
      const batch = await batches.next();
      if (batch.done) stream.close();
      else stream.enqueue(encoder.encode(write(batch.value)));
    },
  });
}
