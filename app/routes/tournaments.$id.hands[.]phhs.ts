import type { LoaderFunctionArgs } from '@remix-run/node';
import { writePhh } from '../../files/hands/phh/write';
import { downloadHands } from '../hands/download.server';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadHands(args, { extension: 'phhs', write: writePhh });
}
