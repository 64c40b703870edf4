import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { readLabels } from '../../db/notes/notes';
import { loadChat } from '../chat/load-chat.server';
import { requireViewer } from '../http/access/guards.server';
import { parseQuery, requireId, tableNumber } from '../http/params.server';
import type { PeopleFacts } from '../table/people/use-people';

/** What has been said, and the viewer's labels: in one answer, since a table wants both at once. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireViewer(args);
  const { sql } = args.context.db;
  const id = requireId(args.params.id, 'tournament');
  const { table } = parseQuery(args.request, z.object({ table: tableNumber }));
  const facts: PeopleFacts = {
    chat: await loadChat(sql, id, table, viewer?.id ?? null),
    labels: viewer ? await readLabels(sql, viewer.id) : {},
  };
  return Response.json(facts, { headers: { 'Cache-Control': 'no-store' } });
}
