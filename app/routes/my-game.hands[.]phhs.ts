import type { LoaderFunctionArgs } from '@remix-run/node';
import { writePhh } from '../../files/hands/phh/write';
import { downloadEveryHand } from '../hands/download.server';

/** Each event numbers its hands from 1, so here a hand's table is named by its number in the room. */
export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadEveryHand(args, {
    extension: 'phhs',
    write: (hand, details) => writePhh(hand, details, details.id),
  });
}
