import { formatCredits, MAX_CENTS } from '../../engine/credits';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import { recordAdminAct } from '../log/acts';
import { refuse, type Outcome } from '../outcome';
import { MAX_PAGE_SIZE } from '../paging';
import type { Database, Sql } from '../pool';
import { isId } from '../text';
import { post } from './ledger';

export interface TopUpRequest {
  id: string;
  userId: string;
  name: string;
  amountCents: Cents;
  balanceCents: Cents;
  /** Milliseconds since 1970. */
  askedAt: number;
}

export async function askForTopUp(
  sql: Sql,
  userId: string,
  amountCents: Cents,
): Promise<Outcome<'bad-amount' | 'already-asked'>> {
  if (!Number.isInteger(amountCents) || amountCents < 1 || amountCents > MAX_CENTS) {
    return refuse('bad-amount');
  }
  const asked = await sql`
    insert into private.top_up_requests (user_id, amount)
    values (${userId}, ${fromCents(amountCents)}) on conflict do nothing`;
  return asked.count > 0 ? { ok: true } : refuse('already-asked');
}

/** Those that wait for an answer, oldest first: everybody's, or one member's. */
export async function listTopUpRequests(sql: Sql, userId?: string): Promise<TopUpRequest[]> {
  const rows = await sql<
    { id: string; userId: string; name: string; amount: string; balance: string; createdAt: Date }[]
  >`
    select r.id, r.user_id, p.display_name as name, r.amount, w.balance, r.created_at
    from private.top_up_requests r
    join profiles p on p.id = r.user_id join wallets w on w.user_id = r.user_id
    ${userId ? sql`where r.user_id = ${userId}` : sql``}
    order by r.created_at limit ${MAX_PAGE_SIZE}`;
  return rows.map(({ amount, balance, createdAt, ...row }) => ({
    ...row,
    amountCents: toCents(amount),
    balanceCents: toCents(balance),
    askedAt: createdAt.getTime(),
  }));
}

export async function answerTopUp(
  db: Database,
  { adminId, requestId, approve }: { adminId: string; requestId: string; approve: boolean },
): Promise<Outcome<'already-answered', { userId: string }>> {
  if (!isId(requestId)) return refuse('already-answered');
  return db.transaction(async (tx) => {
    const [request] = await tx<{ userId: string; name: string; amount: string }[]>`
      delete from private.top_up_requests r using profiles p
      where r.id = ${requestId} and p.id = r.user_id
      returning r.user_id, p.display_name as name, r.amount`;
    if (!request) return refuse('already-answered');

    const { userId, name } = request;
    const cents = toCents(request.amount);
    if (approve) {
      const postings = { grants: -cents, wallet: cents };
      await post(tx, [{ cause: `top-up:${requestId}`, kind: 'top-up', userId, postings }]);
    }
    const text = `${approve ? 'approved' : 'declined'} a top-up of ${formatCredits(cents)} for ${name}`;
    await recordAdminAct(tx, { adminId, text, memberId: userId });
    return { ok: true, userId };
  });
}
