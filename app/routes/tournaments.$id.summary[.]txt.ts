import type { LoaderFunctionArgs } from '@remix-run/node';
import { downloadSummary } from '../hands/download.server';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadSummary(args);
}
