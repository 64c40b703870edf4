/** A calendar app has no cookie, so each member has a private link for it. */

import type { Sql } from '../pool';
import { hashToken } from '../secrets';

/** It replaces the member's last one. */
export async function storeCalendarLink(
  sql: Sql,
  userId: string,
  token: string,
  sealed: Buffer,
): Promise<void> {
  await sql`
    insert into private.calendar_links (user_id, token_hash, sealed_token)
    values (${userId}, ${hashToken(token)}, ${sealed})
    on conflict (user_id) do update
    set token_hash = excluded.token_hash, sealed_token = excluded.sealed_token`;
}

export async function findSealedCalendarToken(sql: Sql, userId: string): Promise<Buffer | null> {
  const [link] = await sql<{ sealedToken: Buffer }[]>`
    select sealed_token from private.calendar_links where user_id = ${userId}`;
  return link?.sealedToken ?? null;
}

/** Null unless the link is current and its member could sign in. */
export async function findCalendarOwner(sql: Sql, token: string): Promise<string | null> {
  const [owner] = await sql<{ id: string }[]>`
    select p.id from private.calendar_links l join profiles p on p.id = l.user_id
    where l.token_hash = ${hashToken(token)} and p.status = 'active'
      and private.account_is_open(p.id)`;
  return owner?.id ?? null;
}
