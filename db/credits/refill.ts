import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { isPosted, lockWallet, post } from './ledger';

/** What the member may take now: 0 with no refill, enough credits, or this period's one taken. */
export async function refillDue(sql: Sql, userId: string): Promise<Cents> {
  return (await findRefill(sql, userId))?.amountCents ?? 0;
}

export function claimRefill(
  db: Database,
  userId: string,
): Promise<Outcome<'no-refill-due', { amountCents: Cents }>> {
  return db.transaction(async (tx) => {
    await lockWallet(tx, userId);
    const refill = await findRefill(tx, userId);
    if (!refill) return refuse('no-refill-due');
    const { cause, amountCents } = refill;
    const postings = { grants: -amountCents, wallet: amountCents };
    await post(tx, [{ cause, kind: 'refill', userId, postings }]);
    return { ok: true, amountCents };
  });
}

/** Entries that can still be withdrawn count as credits, or registering would earn a refill. */
async function findRefill(
  sql: Sql,
  userId: string,
): Promise<{ cause: string; amountCents: Cents } | null> {
  const [row] = await sql<{ period: string; short: string }[]>`
    select to_char(date_trunc(c.refill_period, now() at time zone c.time_zone), 'YYYY-MM-DD') as period,
      c.refill_to - w.balance + (
        select coalesce(sum(p.amount), 0)
        from tournament_entries e
        join tournaments t on t.id = e.tournament_id and t.status = 'registering'
        join ledger_transfers l on l.entry_id = e.id
        join ledger_postings p on p.transfer_id = l.id and p.account = 'wallet'
        where e.user_id = w.user_id and e.status = 'waiting') as short
    from club c, wallets w where w.user_id = ${userId} and c.refill_period <> 'never'`;
  if (!row) return null;
  const refill = { cause: `refill:${userId}:${row.period}`, amountCents: toCents(row.short) };
  return refill.amountCents > 0 && !(await isPosted(sql, refill.cause)) ? refill : null;
}
