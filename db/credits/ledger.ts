import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';

export const ACCOUNTS = [
  'wallet',
  'pool',
  'bounties',
  'tickets',
  'grants',
  'fees',
  'overlay',
  'bots',
] as const;
export type Account = (typeof ACCOUNTS)[number];

/** Positive into an account, negative out of it. They sum to zero. */
export type Postings = Partial<Record<Account, Cents>>;

export type TransferKind =
  | 'starting-credits'
  | 'import'
  | 'refill'
  | 'top-up'
  | 'grant'
  | 'removal'
  | 'ticket-grant'
  | 'ticket-removal'
  | 'entry'
  | 'refund'
  | 'fee-refund'
  | 'prize'
  | 'seat'
  | 'overlay'
  | 'bounty'
  | 'own-bounty'
  | 'rebuy'
  | 'add-on'
  | 'purchase-refund'
  | 'correction';

export interface Transfer {
  /** Unique in the whole ledger: a second transfer for the same cause throws. */
  cause: string;
  kind: TransferKind;
  /** Whose wallet. */
  userId?: string;
  /** Whose pool and bounties. */
  tournamentId?: string;
  entryId?: string;
  ticketId?: string;
  note?: string;
  postings: Postings;
}

/** The only way that credits move. A transfer of nothing, such as a freeroll's entry, is left out. */
export async function post(tx: Sql, transfers: Transfer[]): Promise<void> {
  const rows = [];
  for (const { postings, ...transfer } of transfers) {
    const amounts = Object.entries(postings)
      .filter(([, cents]) => cents !== 0)
      .map(([account, cents]) => ({ account, amount: fromCents(cents) }));
    if (amounts.length === 0) continue;
    const balanceAfter = postings.wallet
      ? await addToWallet(tx, must(transfer.userId, 'a wallet has an owner'), postings.wallet)
      : null;
    rows.push({ ...transfer, balanceAfter, amounts });
  }
  if (rows.length === 0) return;

  await tx`
    with given as (
      select * from jsonb_to_recordset(${tx.json(rows)}) as given (
        cause text, kind text, "userId" uuid, "tournamentId" uuid, "entryId" uuid, "ticketId" uuid,
        "balanceAfter" numeric, note text, amounts jsonb)
    ), made as (
      insert into ledger_transfers
        (cause, kind, user_id, tournament_id, entry_id, ticket_id, balance_after, note)
      select cause, kind, "userId", "tournamentId", "entryId", "ticketId", "balanceAfter", note
      from given returning id, cause
    )
    insert into ledger_postings (transfer_id, account, amount)
    select made.id, posting.account, posting.amount
    from made join given using (cause),
      jsonb_to_recordset(given.amounts) as posting (account text, amount numeric)`;
}

async function addToWallet(tx: Sql, userId: string, cents: Cents): Promise<string> {
  const [wallet] = await tx<{ balance: string }[]>`
    update wallets set balance = balance + ${fromCents(cents)} where user_id = ${userId}
    returning balance`;
  return must(wallet, `member ${userId} has a wallet`).balance;
}

/** Returns the balance, or null for a bot or a stranger. Lock a tournament first, never after. */
export async function lockWallet(tx: Sql, userId: string): Promise<Cents | null> {
  const [wallet] = await tx<{ balance: string }[]>`
    select balance from wallets where user_id = ${userId} for no key update`;
  return wallet ? toCents(wallet.balance) : null;
}

export async function isPosted(sql: Sql, cause: string): Promise<boolean> {
  return (await sql`select from ledger_transfers where cause = ${cause}`).length > 0;
}
