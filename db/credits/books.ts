import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { ACCOUNTS, type Account, type TransferKind } from './ledger';

/** What the ledger says of one event, with refunds taken off. */
export interface EventBooks {
  /** What went into the pool, rebuys and add-ons included. */
  buyInsCents: Cents;
  /** Paid so far. */
  bountiesCents: Cents;
  feesCents: Cents;
  overlayCents: Cents;
  /** Paid so far. A seat counts at its cost. */
  prizesCents: Cents;
  /** What the house's bots won, or in person its guests, less what it paid to enter them. */
  botsCents: Cents;
  /** Fees and bots, less the overlay. */
  houseCents: Cents;
}

export interface LedgerLine {
  id: number;
  at: Date;
  kind: TransferKind;
  member: string | null;
  event: string | null;
  note: string | null;
  /** Exact decimals, as SQL writes them. */
  postings: Partial<Record<Account, string>>;
  balanceAfter: string | null;
  /** Its event is played in person, where the `bots` account stakes guests. */
  inPerson: boolean;
}

const LINES_PER_READ = 2000;

/** Every account's balance, all wallets together and all pools together. They sum to zero. */
export async function readAccounts(sql: Sql): Promise<Record<Account, Cents>> {
  const rows = await sql<{ account: Account; total: string }[]>`
    select account, sum(amount) as total from ledger_postings group by account`;
  const balanceOf = (account: Account) =>
    toCents(rows.find((row) => row.account === account)?.total ?? '0');
  return Object.fromEntries(ACCOUNTS.map((account) => [account, balanceOf(account)])) as Record<
    Account,
    Cents
  >;
}

/** Adds its books to each event. */
export async function withBooks<Event extends { id: string }>(
  sql: Sql,
  events: Event[],
): Promise<(Event & { books: EventBooks })[]> {
  const totals = await sql<{ id: string; kind: TransferKind; account: Account; total: string }[]>`
    select t.tournament_id as id, t.kind, p.account, sum(p.amount) as total
    from ledger_transfers t join ledger_postings p on p.transfer_id = t.id
    where t.tournament_id = any(${events.map(({ id }) => id)}::uuid[])
    group by t.tournament_id, t.kind, p.account`;

  return events.map((event) => {
    const into = (account: Account, kinds?: TransferKind[]): Cents =>
      totals
        .filter(
          (row) =>
            row.id === event.id && row.account === account && (kinds?.includes(row.kind) ?? true),
        )
        .reduce((sum, row) => sum + toCents(row.total), 0);
    const books = {
      buyInsCents: into('pool', ['entry', 'refund', 'rebuy', 'add-on', 'purchase-refund']),
      bountiesCents: Math.abs(into('bounties', ['bounty', 'own-bounty'])),
      feesCents: into('fees'),
      overlayCents: into('pool', ['overlay']),
      prizesCents: Math.abs(into('pool', ['prize', 'seat'])),
      botsCents: into('bots'),
      houseCents: into('fees') + into('bots') + into('overlay'),
    };
    return { ...event, books };
  });
}

/** The whole ledger, or one member's or event's part of it, oldest first and a batch at a time. */
export async function* readLedger(
  sql: Sql,
  { userId, tournamentId }: { userId?: string; tournamentId?: string } = {},
): AsyncGenerator<LedgerLine[]> {
  let lines: LedgerLine[] = [];
  do {
    lines = await sql<LedgerLine[]>`
      select t.id, t.created_at as at, t.kind, t.note, t.balance_after,
        (select display_name from profiles where id = t.user_id) as member,
        (select name from tournaments where id = t.tournament_id) as event,
        exists (select from tournaments where id = t.tournament_id and event_format = 'in_person')
          as in_person,
        (select json_object_agg(account, amount::text) from ledger_postings where transfer_id = t.id)
          as postings
      from ledger_transfers t
      where t.id > ${lines.at(-1)?.id ?? 0}
        ${userId ? sql`and t.user_id = ${userId}` : sql``}
        ${tournamentId ? sql`and t.tournament_id = ${tournamentId}` : sql``}
      order by t.id limit ${LINES_PER_READ}`;
    yield lines;
  } while (lines.length === LINES_PER_READ);
}

/** Below zero once a guarantee has been paid out. */
export async function readPoolBalance(sql: Sql, tournamentId: string): Promise<Cents> {
  const [pool] = await sql<{ balance: string }[]>`
    select coalesce(sum(p.amount), 0) as balance
    from ledger_transfers t join ledger_postings p on p.transfer_id = t.id
    where t.tournament_id = ${tournamentId} and p.account = 'pool'`;
  return toCents(must(pool).balance);
}
