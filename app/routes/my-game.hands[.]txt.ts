import type { LoaderFunctionArgs } from '@remix-run/node';
import { writePokerStars } from '../../files/hands/pokerstars/write';
import { downloadEveryHand } from '../hands/download.server';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadEveryHand(args, { extension: 'txt', write: writePokerStars });
}
