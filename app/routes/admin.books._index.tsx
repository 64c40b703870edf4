import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { checkBooks } from '../../db/audit/audit';
import { readAccounts, withBooks } from '../../db/credits/books';
import type { Account } from '../../db/credits/ledger';
import type { Page } from '../../db/paging';
import { listTournaments } from '../../db/tournaments/lobby';
import type { Cents } from '../../engine/units';
import { AuditPanel, type DatedReport } from '../credits/books/AuditPanel';
import { BooksTable, type BookedEvent } from '../credits/books/BooksTable';
import { useFreshBooks } from '../credits/books/use-fresh-books';
import { requireAdmin } from '../http/access/guards.server';
import { readForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { DownloadLink } from '../ui/DownloadLink';
import { formatCredits, formatSignedCredits } from '../ui/format/numbers';
import { CursorPager } from '../ui/layout/CursorPager';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Stat, Stats } from '../ui/layout/Stats';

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

export async function action(args: ActionFunctionArgs): Promise<DatedReport> {
  await requireAdmin(args);
  const form = await readForm(args.request);
  const checkedAt = Date.now();
  return { ...(await checkBooks(args.context.db, { all: form.has('all') })), checkedAt };
}

export default function Books(): ReactElement {
  const { accounts, events } = useLiveData<typeof loader>();
  useFreshBooks();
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
        <Stat label="House" note="fees, bots and guests, less overlay" accent>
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
