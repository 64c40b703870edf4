import { DateTime } from 'luxon';
import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { readClub } from '../settings/club';
import { isPosted, lockWallet, post } from './ledger';

interface Refill {
  cause: string;
  amountCents: Cents;
}

/** What the member may take now: 0 with no refill, enough credits, or this period's one taken. */
export async function refillDue(sql: Sql, userId: string, now = new Date()): Promise<Cents> {
  return (await findRefill(sql, userId, now))?.amountCents ?? 0;
}

export function claimRefill(
  db: Database,
  userId: string,
  now = new Date(),
): Promise<Outcome<'no-refill-due', { amountCents: Cents }>> {
  return db.transaction(async (tx) => {
    await lockWallet(tx, userId);
    const refill = await findRefill(tx, userId, now);
    if (!refill) return refuse('no-refill-due');
    const { cause, amountCents } = refill;
    const postings = { grants: -amountCents, wallet: amountCents };
    await post(tx, [{ cause, kind: 'refill', userId, postings }]);
    return { ok: true, amountCents };
  });
}

async function findRefill(sql: Sql, userId: string, now: Date): Promise<Refill | null> {
  const { refillPeriod, refillToCents, timeZone } = await readClub(sql);
  if (refillPeriod === 'never') return null;
  const since = DateTime.fromJSDate(now, { zone: timeZone }).startOf(refillPeriod).toISODate();
  const cause = `refill:${userId}:${must(since, "the club's time zone exists")}`;
  if (await isPosted(sql, cause)) return null;

  // Entries that can still be withdrawn count as credits, or registering would earn a refill.
  const [held] = await sql<{ credits: string }[]>`
    select w.balance - (
      select coalesce(sum(p.amount), 0)
      from tournament_entries e
      join tournaments t on t.id = e.tournament_id and t.status = 'registering'
      join ledger_transfers l on l.entry_id = e.id
      join ledger_postings p on p.transfer_id = l.id and p.account = 'wallet'
      where e.user_id = w.user_id and e.status = 'waiting') as credits
    from wallets w where w.user_id = ${userId}`;
  const amountCents = held ? refillToCents - toCents(held.credits) : 0;
  return amountCents > 0 ? { cause, amountCents } : null;
}
