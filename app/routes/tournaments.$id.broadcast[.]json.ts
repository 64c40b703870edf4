import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireBroadcast } from '../broadcast/load.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json(await requireBroadcast(args));
}
