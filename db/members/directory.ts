import type postgres from 'postgres';
import { must } from '../../engine/invariant';
import { nameKey } from '../../engine/members/names';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';
import type { Member } from './member';

export const MEMBER_GROUPS = ['staff', 'pending', 'suspended'] as const;
export type MemberGroup = (typeof MEMBER_GROUPS)[number];

/** `seen` puts the latest visit first, and `away` the longest absence. */
export const MEMBER_ORDERS = ['name', 'seen', 'away'] as const;
export type MemberOrder = (typeof MEMBER_ORDERS)[number];

export interface ListedMember extends Omit<Member, 'bot'> {
  balanceCents: Cents;
  /** When they last had a page open, to a quarter of an hour. Null if they never have. */
  seenAt: number | null;
}

type Row = Omit<ListedMember, 'joinedAt' | 'balanceCents' | 'seenAt'> & {
  createdAt: Date;
  balance: string;
  seenAt: Date | null;
};

/** A search ignores case and accents. */
interface Filters {
  search?: string;
  group?: MemberGroup;
}

/** By name unless told otherwise, with no bots and no closed accounts. */
export async function listMembers(
  sql: Sql,
  query: PageRequest & Filters & { order?: MemberOrder } = {},
): Promise<Page<ListedMember>> {
  const { cursor, limit } = pageBounds(query);
  const offset = cursor ?? 0;
  const { order = 'name' } = query;
  const chosen = sql`
    order by case when ${order === 'seen'} then s.seen_at end desc nulls last,
      case when ${order === 'away'} then s.seen_at end nulls first,
      lower(p.display_name), p.id limit ${limit + 1} offset ${offset}`;
  return toPage(await selectMembers(sql, query, chosen), limit, () => offset + limit);
}

/** In an order that never changes, so that a walk through the pages meets each member once. */
export async function listMembersByJoining(
  sql: Sql,
  { cursor, ...query }: Filters & { cursor?: string; limit?: number },
): Promise<Page<ListedMember, string>> {
  const { limit } = pageBounds(query);
  const after = cursor
    ? sql`and (p.created_at, p.id) > (select created_at, id from profiles where id = ${cursor})`
    : sql``;
  const chosen = sql`${after} order by p.created_at, p.id limit ${limit + 1}`;
  return toPage(await selectMembers(sql, query, chosen), limit, (last) => last.id);
}

async function selectMembers(
  sql: Sql,
  { search, group }: Filters,
  chosen: postgres.Fragment,
): Promise<ListedMember[]> {
  const rows = await sql<Row[]>`
    select p.id, p.display_name as name, p.role, p.status, p.muted, p.created_at, w.balance, s.seen_at
    from profiles p join wallets w on w.user_id = p.id
    left join private.last_seen s on s.user_id = p.id
    where p.status <> 'deleted'
      ${!group ? sql`` : group === 'staff' ? sql`and p.role <> 'member'` : sql`and p.status = ${group}`}
      ${search ? sql`and p.name_key like ${containing(nameKey(search))}` : sql``}
    ${chosen}`;
  return rows.map(({ createdAt, balance, ...row }) => ({
    ...row,
    seenAt: row.seenAt?.getTime() ?? null,
    joinedAt: createdAt.getTime(),
    balanceCents: toCents(balance),
  }));
}

/** What is waiting for an admin's answer. */
export async function countWaiting(sql: Sql): Promise<{ signUps: number; topUps: number }> {
  const [counts] = await sql<{ signUps: number; topUps: number }[]>`
    select (select count(*) from profiles where status = 'pending') as sign_ups,
      (select count(*) from private.top_up_requests) as top_ups`;
  return must(counts);
}
