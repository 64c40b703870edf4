import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { IS_AHEAD } from '../tournaments/flights';
import type { TransferKind } from './ledger';

export interface StatementLine {
  id: number;
  /** Milliseconds since 1970. */
  at: number;
  kind: TransferKind;
  /** The change in credits. */
  amountCents: Cents;
  /** The value of a ticket that was gained, or if negative, given up. */
  ticketCents: Cents;
  /** Null on a line that moved only a ticket. */
  balanceCents: Cents | null;
  tournamentId: string | null;
  tournamentName: string | null;
  note: string | null;
}

type Row = Pick<StatementLine, 'id' | 'kind' | 'tournamentId' | 'tournamentName' | 'note'> & {
  createdAt: Date;
  credits: string | null;
  tickets: string | null;
  balanceAfter: string | null;
};

export async function readBalance(sql: Sql, userId: string): Promise<Cents> {
  const [wallet] = await sql<
    { balance: string }[]
  >`select balance from wallets where user_id = ${userId}`;
  return wallet ? toCents(wallet.balance) : 0;
}

/** Newest first. */
export async function readStatement(
  sql: Sql,
  userId: string,
  request: PageRequest = {},
): Promise<Page<StatementLine>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<Row[]>`
    select t.id, t.created_at, t.kind, t.balance_after, t.note, t.tournament_id,
      (select name from tournaments where id = t.tournament_id) as tournament_name,
      (select amount from ledger_postings where transfer_id = t.id and account = 'wallet') as credits,
      (select amount from ledger_postings where transfer_id = t.id and account = 'tickets') as tickets
    from ledger_transfers t
    where t.user_id = ${userId} ${cursor === null ? sql`` : sql`and t.id < ${cursor}`}
    order by t.id desc limit ${limit + 1}`;
  const lines = rows.map(({ createdAt, credits, tickets, balanceAfter, ...row }) => ({
    ...row,
    at: createdAt.getTime(),
    amountCents: toCents(credits ?? '0'),
    ticketCents: toCents(tickets ?? '0'),
    balanceCents: balanceAfter === null ? null : toCents(balanceAfter),
  }));
  return toPage(lines, limit, (last) => last.id);
}

/** The balance, with what the member paid for entries that can still be withdrawn. */
export async function readWithdrawable(sql: Sql, userId: string): Promise<Cents | null> {
  const [held] = await sql<{ credits: string }[]>`
    select w.balance - (
      select coalesce(sum(p.amount), 0)
      from tournament_entries e
      join tournaments t on t.id = e.tournament_id and ${sql.unsafe(IS_AHEAD)}
      join ledger_transfers l on l.entry_id = e.id
      join ledger_postings p on p.transfer_id = l.id and p.account = 'wallet'
      where e.user_id = w.user_id and e.status = 'waiting') as credits
    from wallets w where w.user_id = ${userId}`;
  return held ? toCents(held.credits) : null;
}
