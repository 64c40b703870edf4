import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { listCases } from '../../db/integrity/cases';
import { requireStaff } from '../http/access/guards.server';
import { pageCursor, parseQuery, searchText } from '../http/params.server';
import { CaseQueue, type QueuePage } from '../integrity/cases/CaseQueue';
import { titled } from '../shell/page-meta';

export const meta = titled('Cases');

export async function loader(args: LoaderFunctionArgs): Promise<QueuePage> {
  const staff = await requireStaff(args);
  const { status, cursor } = parseQuery(
    args.request,
    z.object({ status: searchText, cursor: pageCursor }),
  );
  const closed = status === 'closed';
  return { cases: await listCases(args.context.db.sql, staff.id, { closed, cursor }), closed };
}

export default function Cases(): ReactElement {
  return <CaseQueue {...useLoaderData<typeof loader>()} />;
}
