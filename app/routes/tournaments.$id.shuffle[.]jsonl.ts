import type { LoaderFunctionArgs } from '@remix-run/node';
import { readShuffleRecord } from '../../db/shuffle/record';
import { writeLines } from '../../engine/shuffle/lines';
import { archivedDownload } from '../archives/refusals';
import { eventFile } from '../hands/download.server';
import { requireShuffle, textStream } from '../shuffle/load.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { event, shuffle } = await requireShuffle(args);
  if (!shuffle.reveal) {
    const why = shuffle.lost ? 'its secret was lost' : 'it is published once the event has ended';
    return new Response(`This event has no shuffle record: ${why}.`, { status: 404 });
  }
  if (event.handsArchived) return archivedDownload();
  const record = readShuffleRecord(args.context.db.sql, event, shuffle);
  return eventFile(event, 'shuffle.jsonl', textStream(record, writeLines));
}
