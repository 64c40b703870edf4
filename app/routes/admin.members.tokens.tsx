import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { listTokens, type ApiToken } from '../../db/api/tokens';
import type { Page } from '../../db/paging';
import { requireAdmin } from '../auth/guards.server';
import { revokeAndDisconnect } from '../auth/tokens.server';
import { TokenList } from '../components/tokens/TokenList';
import { parseForm, type Refused } from '../forms/parse-form.server';
import { titled } from '../frame/page-meta';
import { pageCursor, parseQuery } from '../http/params.server';
import { CursorPager } from '../ui/CursorPager';
import { PageHeader } from '../ui/PageHeader';
import { Panel } from '../ui/Panel';

const schema = z.object({ intent: z.literal('revoke'), id: z.guid() });

export const meta = titled('API tokens');

export async function loader(args: LoaderFunctionArgs): Promise<Page<ApiToken>> {
  await requireAdmin(args);
  return listTokens(
    args.context.db.sql,
    parseQuery(args.request, z.object({ cursor: pageCursor })),
  );
}

export async function action(args: ActionFunctionArgs): Promise<Refused | null> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  await revokeAndDisconnect(args.context, form.value.id, { adminId: admin.id });
  return null;
}

export default function EverybodysTokens(): ReactElement {
  const { rows, next } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="API tokens" back={{ to: '/admin/members', label: 'Members' }}>
        Every token that members have made for their programs. Nobody can read one back.
      </PageHeader>
      <Panel flush>
        <TokenList tokens={rows} everybodys />
        <CursorPager next={next} />
      </Panel>
    </>
  );
}
