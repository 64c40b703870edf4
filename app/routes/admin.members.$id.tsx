import { randomUUID } from 'node:crypto';
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { listTickets } from '../../db/credits/tickets';
import { readBalance, readStatement, type StatementLine } from '../../db/credits/wallet';
import { findMember, type Member } from '../../db/members/member';
import type { Page } from '../../db/paging';
import { readAvatars } from '../../db/pictures/avatars';
import { Statement } from '../credits/Statement';
import { WalletPanel, type MemberWallet } from '../credits/WalletPanel';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery, requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { AccountPanel } from '../members/AccountPanel';
import { actOnMember, MEMBER_PROBLEMS, memberActSchema } from '../members/acts.server';
import { MemberMarks } from '../members/MemberMarks';
import { pageMeta } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import { DownloadLink } from '../ui/DownloadLink';
import { PageHeader } from '../ui/layout/PageHeader';
import styles from '../ui/layout/sharing.module.css';
import { PlayerName } from '../ui/PlayerName';
import { LocalTime } from '../ui/time/LocalTime';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data?.member.name);

export async function loader(args: LoaderFunctionArgs): Promise<{
  member: Member;
  hasAvatar: boolean;
  wallet: MemberWallet;
  statement: Page<StatementLine>;
}> {
  await requireAdmin(args);
  const { sql } = args.context.db;
  const member = await findMember(sql, requireId(args.params.id, 'member'));
  if (!member || member.bot) throw notFound('member');
  const [balanceCents, tickets, statement, [avatar]] = await Promise.all([
    readBalance(sql, member.id),
    listTickets(sql, member.id),
    readStatement(sql, member.id, parseQuery(args.request, z.object({ cursor: pageCursor }))),
    readAvatars(sql, [member.id]),
  ]);
  return {
    member,
    hasAvatar: Boolean(avatar?.face ?? avatar?.image),
    wallet: { balanceCents, tickets, formKey: randomUUID() },
    statement,
  };
}

export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | { resetPath: string } | null> {
  const admin = await requireAdmin(args);
  const who = { adminId: admin.id, memberId: requireId(args.params.id, 'member') };
  const form = await parseForm(args.request, memberActSchema);
  if (!form.ok) return form.refusal;
  const result = await actOnMember(args.context, who, form.value);
  if (!result.ok) return form.refuse(MEMBER_PROBLEMS[result.refusal]);
  return result.path ? { resetPath: result.path } : null;
}

export default function MemberPage(): ReactElement {
  const { member, hasAvatar, wallet, statement } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={<PlayerName player={{ ...member, playerId: member.id }} />}
        back={{ to: '/admin/members', label: 'Members' }}
        actions={
          <>
            <ButtonLink to={`/players/${member.id}`}>Results</ButtonLink>
            <ButtonLink to={`/admin/log?member=${member.id}`}>Log</ButtonLink>
            <DownloadLink to={`/admin/books/ledger.csv?member=${member.id}`}>
              Statement CSV
            </DownloadLink>
          </>
        }
      >
        <span className="row">
          <span>
            Joined <LocalTime at={member.joinedAt} format="date" />
          </span>
          <MemberMarks {...member} />
        </span>
      </PageHeader>
      {!['deleted', 'guest'].includes(member.status) && (
        <div className={clsx('columns', styles.halves)}>
          <WalletPanel {...wallet} />
          <AccountPanel member={member} hasAvatar={hasAvatar} />
        </div>
      )}
      <Statement statement={statement} />
    </>
  );
}
