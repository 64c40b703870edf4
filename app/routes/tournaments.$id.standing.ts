import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireMember } from '../http/access/guards.server';
import { loadStanding, requireListing } from '../table/load.server';

/** The viewer's own entry, for the table page. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const member = await requireMember(args);
  const listing = await requireListing(args, null);
  const standing = await loadStanding(args.context, listing, member.id);
  return Response.json(standing, { headers: { 'Cache-Control': 'no-store' } });
}
