import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireViewer } from '../http/access/guards.server';
import { loadFinale } from '../table/finish/load-finale.server';
import { requireListing } from '../table/load.server';

/** The podium and the last hand of an event that has been played to its end, or else null. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireViewer(args);
  const listing = await requireListing(args, null);
  const finale = await loadFinale(args.context, listing, viewer?.id ?? null);
  return Response.json(finale, { headers: { 'Cache-Control': 'no-store' } });
}
