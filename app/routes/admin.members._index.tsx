import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { changeInviteLink } from '../../club/members/links';
import {
  listMembers,
  MEMBER_GROUPS,
  MEMBER_ORDERS,
  type ListedMember,
} from '../../db/members/directory';
import { listUnclaimed, type Unclaimed } from '../../db/members/imports';
import { readInviteLink } from '../../db/members/links';
import type { Page } from '../../db/paging';
import { listTournaments } from '../../db/tournaments/lobby';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery, searchText } from '../http/params.server';
import { InvitePanel, type Invite } from '../members/InvitePanel';
import { MemberTable } from '../members/MemberTable';
import { SignUps } from '../members/SignUps';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import layout from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Members');

interface Data {
  members: Page<ListedMember>;
  unclaimed: Page<Unclaimed> | null;
  waiting: ListedMember[];
  invite: Invite;
}

export async function loader(args: LoaderFunctionArgs): Promise<Data> {
  await requireAdmin(args);
  const { sql } = args.context.db;
  const group = z.enum(MEMBER_GROUPS).optional().catch(undefined);
  const order = z.enum(MEMBER_ORDERS).catch('name');
  const query = parseQuery(
    args.request,
    z.object({ search: searchText, group, order, cursor: pageCursor }),
  );
  const open = await listTournaments(sql, { openOnly: true });
  return {
    members: await listMembers(sql, query),
    unclaimed: query.group ? null : await listUnclaimed(sql, { search: query.search }),
    waiting: (await listMembers(sql, { group: 'pending' })).rows,
    invite: {
      path: await readInviteLink(sql),
      events: open.rows.map(({ id, name }) => ({ id, name })),
    },
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, z.object({ intent: z.enum(['make', 'revoke']) }));
  if (!form.ok) return form.refusal;
  await changeInviteLink(args.context, admin.id, form.value.intent);
  return null;
}

export default function Members(): ReactElement {
  const { members, unclaimed, waiting, invite } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Members"
        actions={
          <>
            <ButtonLink to="credits">Bulk credits</ButtonLink>
            <ButtonLink to="guests">Guests</ButtonLink>
            <ButtonLink to="tokens">API tokens</ButtonLink>
            <ButtonLink to="import">Import members</ButtonLink>
          </>
        }
      >
        Open a member to change their role, credits or tickets, or to reset their password.
      </PageHeader>
      <SignUps waiting={waiting} />
      <div className={layout.withAside}>
        <MemberTable members={members} unclaimed={unclaimed} />
        <InvitePanel {...invite} />
      </div>
    </>
  );
}
