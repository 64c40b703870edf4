import type { LoaderFunctionArgs } from '@remix-run/node';
import { writePokerStars } from '../../files/hands/pokerstars/write';
import { downloadHands } from '../hands/download.server';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadHands(args, { extension: 'txt', write: writePokerStars });
}
