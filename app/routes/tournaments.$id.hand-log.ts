import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { requireViewer } from '../http/access/guards.server';
import { parseQuery, requireId, tableNumber } from '../http/params.server';
import { loadEarlierHands } from '../table/panel/load-earlier-hands.server';

/** What the dealer said before the page was opened. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireViewer(args);
  const id = requireId(args.params.id, 'tournament');
  const { table } = parseQuery(args.request, z.object({ table: tableNumber }));
  const hands = await loadEarlierHands(args.context, id, table, viewer?.id ?? null);
  return Response.json(hands, { headers: { 'Cache-Control': 'no-store' } });
}
