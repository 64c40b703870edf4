/** What Supabase Auth's own tables say about the members' accounts. */
import type { Sql } from '../pool';

export async function canReadAccounts(sql: Sql): Promise<boolean> {
  return (await sql`select where private.can_read_accounts()`).length > 0;
}

/** False for a user who is banned in Auth, or has been deleted there. */
export async function isAccountOpen(sql: Sql, userId: string): Promise<boolean> {
  return (await sql`select where private.account_is_open(${userId})`).length > 0;
}

/** The address that the member signs in with. Null if the room may not read Auth's users. */
export async function readEmail(sql: Sql, userId: string): Promise<string | null> {
  if (!(await canReadAccounts(sql))) return null;
  const [user] = await sql<{ email: string | null }[]>`
    select email from auth.users where id = ${userId}`;
  return user?.email ?? null;
}

/** Text that changes whenever the password of this address does, by whatever way. */
export async function readPasswordStamp(sql: Sql, email: string): Promise<string> {
  if (!(await canReadAccounts(sql))) return '';
  const [user] = await sql<{ stamp: string | null }[]>`
    select md5(encrypted_password) as stamp from auth.users where email = ${email}`;
  return user?.stamp ?? '';
}

/** Ends the sessions and API tokens of all who are banned or deleted, and returns their ids. */
export async function signOutShutAccounts(sql: Sql): Promise<string[]> {
  if (!(await canReadAccounts(sql))) return [];
  // `account_is_open` as one join, since a call for each member would be slow in a large club.
  const rows = await sql<{ userId: string }[]>`
    with shut as (
      select p.id from profiles p left join auth.users u on u.id = p.id
      where u.banned_until > now() or u.deleted_at is not null or (u.id is null and p.had_account)
    ), ended as (
      delete from private.sessions where user_id in (select id from shut) returning user_id
    ), revoked as (
      delete from private.api_tokens where user_id in (select id from shut) returning user_id
    )
    select user_id from ended union select user_id from revoked`;
  return rows.map(({ userId }) => userId);
}

/** Accounts whose metadata Supabase Auth cannot read. Lite, which has no `instance_id`, reads any. */
export async function countUnreadableAccounts(sql: Sql): Promise<number> {
  const [row] = await sql<{ accounts: number }[]>`
    select count(*)::integer as accounts from auth.users u
    where exists (
        select from pg_attribute where attrelid = 'auth.users'::regclass and attname = 'instance_id')
      and (
        'string' in (jsonb_typeof(raw_app_meta_data), jsonb_typeof(raw_user_meta_data))
        or u.id in (select user_id from auth.identities where jsonb_typeof(identity_data) = 'string'))`;
  return row?.accounts ?? 0;
}
