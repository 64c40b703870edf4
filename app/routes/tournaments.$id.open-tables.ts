import type { LoaderFunctionArgs } from '@remix-run/node';
import { listOpenTableNumbers } from '../../db/tournaments/table-numbers';
import { requireViewer } from '../http/access/guards.server';
import { requireId } from '../http/params.server';

/** The tables that a spectator can choose from. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const id = requireId(args.params.id, 'tournament');
  const numbers = await listOpenTableNumbers(args.context.db.sql, id);
  return Response.json(numbers, { headers: { 'Cache-Control': 'no-store' } });
}
