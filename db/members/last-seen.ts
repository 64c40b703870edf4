import type postgres from 'postgres';
import type { Sql } from '../pool';

/** Pages show the day, so a visit is noted no more often than this. */
const NOTED_EVERY_MINUTES = 15;

/** A column that is true when the member's visit has yet to be noted. */
export function isUnseen(sql: Sql, userId: string | null): postgres.Fragment {
  return sql`not exists (
    select from private.last_seen where user_id = ${userId}
      and seen_at > now() - make_interval(mins => ${NOTED_EVERY_MINUTES}))`;
}

export async function noteSeen(sql: Sql, userId: string): Promise<void> {
  await sql`
    insert into private.last_seen (user_id, seen_at)
    select id, now() from profiles where id = ${userId} and status = 'active' for share
    on conflict (user_id) do update set seen_at = excluded.seen_at`;
}

/** Milliseconds since 1970, or null if they have never been. */
export async function readLastSeen(sql: Sql, userId: string): Promise<number | null> {
  const [row] = await sql<{ seenAt: Date }[]>`
    select seen_at from private.last_seen where user_id = ${userId}`;
  return row?.seenAt.getTime() ?? null;
}

export async function forgetLastSeen(tx: Sql, userId: string): Promise<void> {
  await tx`delete from private.last_seen where user_id = ${userId}`;
}
