import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { readSignals, type Signals } from '../../club/integrity/signals';
import { requireAdmin } from '../http/access/guards.server';
import { SignalList } from '../integrity/pairs/SignalList';
import { titled } from '../shell/page-meta';

export const meta = titled('Signals');

export async function loader(args: LoaderFunctionArgs): Promise<Signals> {
  const admin = await requireAdmin(args);
  return readSignals(args.context.db.sql, admin.id);
}

export default function AllSignals(): ReactElement {
  return <SignalList {...useLoaderData<typeof loader>()} />;
}
