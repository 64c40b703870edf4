import type { LoaderFunctionArgs } from '@remix-run/node';
import { isArchived } from '../../db/archives/archived';
import { requireViewer } from '../http/access/guards.server';
import { requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { lastHandOf } from '../table/last-hand/last-hand';
import { loadLatestHand } from '../table/last-hand/load.server';

/** The last hand that ended at `?table=`, or else in the whole event. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireViewer(args);
  const tournamentId = requireId(args.params.id, 'tournament');
  const asked = new URL(args.request.url).searchParams.get('table');
  if (asked !== null && !/^\d{1,6}$/.test(asked)) throw notFound('table');
  const table = asked === null ? null : Number(asked);
  const seen = await loadLatestHand(args.context, { tournamentId, table }, viewer?.id ?? null);
  const hand = seen && lastHandOf(seen);
  const archived = !hand && (await isArchived(args.context.db.sql, tournamentId));
  return Response.json(
    { hand, ...(archived && { archived }) },
    { headers: { 'Cache-Control': 'no-store' } },
  );
}
