import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { audit, type Problem } from '../../db/audit/audit';
import { readAccounts, withBooks } from '../../db/credits/books';
import type { Account } from '../../db/credits/ledger';
import type { Page } from '../../db/paging';
import { listTournaments } from '../../db/tournaments/lobby';
import type { Cents } from '../../engine/units';
import { requireAdmin } from '../auth/guards.server';
import { AuditPanel } from '../components/admin/books/AuditPanel';
import { BooksTable, type BookedEvent } from '../components/admin/books/BooksTable';
import { DownloadLink } from '../components/admin/books/DownloadLink';
import { formatCredits, formatSignedCredits } from '../format/numbers';
import { titled } from '../frame/page-meta';
import { pageCursor, parseQuery } from '../http/params.server';
import { CursorPager } from '../ui/CursorPager';
import { PageHeader } from '../ui/PageHeader';
import { Panel } from '../ui/Panel';
import { Stat, Stats } from '../ui/Stats';

export const meta = titled('Books');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ accounts: Record<Account, Cents>; events: Page<BookedEvent> }> {
  await requireAdmin(args);
  const { sql } = args.context.db;
  const { rows, next } = await listTournaments(sql, {
    ...parseQuery(args.request, z.object({ cursor: pageCursor })),
    statuses: ['running', 'final_table', 'completed', 'cancelled'],
  });
  return { accounts: await readAccounts(sql), events: { rows: await withBooks(sql, rows), next } };
}

export async function action(args: ActionFunctionArgs): Promise<{ problems: Problem[] }> {
  await requireAdmin(args);
  return { problems: await audit(args.context.db) };
}

export default function Books(): ReactElement {
  const { accounts, events } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Books"
        actions={
          <>
            <DownloadLink to="/admin/books/results.csv">Results CSV</DownloadLink>
            <DownloadLink to="/admin/books/ledger.csv">Ledger CSV</DownloadLink>
          </>
        }
      >
        Each member’s statement is on their own page, under Members.
      </PageHeader>
      <Stats>
        <Stat label="Given out" note="less what was taken back">
          {formatCredits(-accounts.grants)}
        </Stat>
        <Stat label="In wallets">{formatCredits(accounts.wallet)}</Stat>
        <Stat label="In tickets">{formatCredits(accounts.tickets)}</Stat>
        <Stat label="In prize pools" note={accounts.bounties > 0 && 'with bounties'}>
          {formatCredits(accounts.pool + accounts.bounties)}
        </Stat>
        <Stat label="House" note="fees and bots, less overlay" accent>
          {formatSignedCredits(accounts.fees + accounts.bots + accounts.overlay)}
        </Stat>
      </Stats>
      <Panel flush>
        <BooksTable events={events.rows} />
        <CursorPager next={events.next} />
      </Panel>
      <AuditPanel />
    </>
  );
}
