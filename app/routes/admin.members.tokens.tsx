import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { revokeToken } from '../../club/tokens/tokens';
import type { Page } from '../../db/paging';
import { listTokens, type ApiToken } from '../../db/tokens/tokens';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { TokenList } from '../tokens/TokenList';
import { CursorPager } from '../ui/layout/CursorPager';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

const schema = z.object({ intent: z.literal('revoke'), id: z.guid() });

export const meta = titled('API tokens');

export async function loader(args: LoaderFunctionArgs): Promise<Page<ApiToken>> {
  await requireAdmin(args);
  return listTokens(
    args.context.db.sql,
    parseQuery(args.request, z.object({ cursor: pageCursor })),
  );
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  await revokeToken(args.context, form.value.id, { adminId: admin.id });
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
