import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireViewer } from '../http/access/guards.server';
import { requireId } from '../http/params.server';
import { sendPoster } from '../share/send-poster.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  return sendPoster(args.context, requireId(args.params.id, 'tournament'));
}
