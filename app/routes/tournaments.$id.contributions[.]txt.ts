import type { LoaderFunctionArgs } from '@remix-run/node';
import { readContributions } from '../../db/shuffle/contributions';
import { contributionText } from '../../engine/shuffle/lines';
import { eventFile } from '../hands/download.server';
import { requireShuffle, textStream } from '../shuffle/load.server';

/** Exactly the text that the published hash is of. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { event, shuffle } = await requireShuffle(args);
  if (shuffle.contributionsHash === null) {
    return new Response('The contributions are published at the start.', { status: 404 });
  }
  const batches = readContributions(args.context.db.sql, event.id);
  const body = textStream(batches, (lines) => lines.map(contributionText).join(''));
  return eventFile(event, 'contributions.txt', body);
}
