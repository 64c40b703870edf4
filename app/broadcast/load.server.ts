import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { readBroadcast, type Broadcast } from '../../db/broadcast/read';
import { archivedPage } from '../archives/refusals';
import { requireViewer } from '../http/access/guards.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { refusePage } from '../http/refuse-page';

export async function requireBroadcast(args: LoaderFunctionArgs): Promise<Broadcast> {
  await requireViewer(args);
  const { db, sealer } = args.context;
  const { after } = parseQuery(args.request, z.object({ after: pageCursor }));
  const broadcast = await readBroadcast(db.sql, sealer, args.params.id ?? '', after);
  if (broadcast === 'archived') throw archivedPage();
  if (broadcast) return broadcast;
  throw refusePage(404, 'No broadcast', 'There is no such tournament, or it is not streamable.');
}
