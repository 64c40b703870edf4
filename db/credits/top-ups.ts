import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import { MAX_PAGE_SIZE } from '../paging';
import type { Sql } from '../pool';
import { isId } from '../text';

export interface TopUpRequest {
  id: string;
  userId: string;
  name: string;
  amountCents: Cents;
  balanceCents: Cents;
  /** Milliseconds since 1970. */
  askedAt: number;
}

/** False if the member has one waiting already. */
export async function insertTopUpRequest(tx: Sql, userId: string, cents: Cents): Promise<boolean> {
  const asked = await tx`
    insert into private.top_up_requests (user_id, amount)
    values (${userId}, ${fromCents(cents)}) on conflict do nothing`;
  return asked.count > 0;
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

export async function deleteTopUpRequest(
  tx: Sql,
  id: string,
): Promise<{ userId: string; cents: Cents } | null> {
  if (!isId(id)) return null;
  const [request] = await tx<{ userId: string; amount: string }[]>`
    delete from private.top_up_requests where id = ${id} returning user_id, amount`;
  return request ? { userId: request.userId, cents: toCents(request.amount) } : null;
}

/** What the member asked for, if the last answer that they had in the past week was no. */
export async function readDeclinedTopUp(sql: Sql, userId: string): Promise<Cents | null> {
  const [answer] = await sql<{ approve: boolean | null; cents: number | null }[]>`
    select (facts ->> 'approve')::boolean as approve, (facts ->> 'cents')::bigint as cents
    from private.admin_acts
    where member_id = ${userId} and facts ->> 'type' = 'top-up'
      and created_at > now() - interval '7 days'
    order by id desc limit 1`;
  return answer?.approve === false ? answer.cents : null;
}
