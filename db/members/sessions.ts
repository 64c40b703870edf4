import type { Role } from '../../engine/members/roles';
import type { Sql } from '../pool';
import { hashToken, newToken } from '../secrets';

export const SESSION_DAYS = 90;

const EXPIRED_PER_SWEEP = 1000;

/** Whoever is signed in. */
export interface Viewer {
  id: string;
  name: string;
  role: Role;
  muted: boolean;
}

/** Returns the token for the cookie. A member who awaits approval is signed in by getting it. */
export async function openSession(sql: Sql, userId: string): Promise<string> {
  const token = newToken();
  await sql`
    insert into private.sessions (token_hash, user_id, expires_at)
    values (${hashToken(token)}, ${userId}, now() + make_interval(days => ${SESSION_DAYS}))`;
  return token;
}

/** Null unless the session is live, its member is active, and Auth has not shut them out. */
export async function findViewer(sql: Sql, token: string): Promise<Viewer | null> {
  const [viewer] = await sql<Viewer[]>`
    select p.id, p.display_name as name, p.role, p.muted
    from private.sessions s join profiles p on p.id = s.user_id
    where s.token_hash = ${hashToken(token)} and s.expires_at > now() and p.status = 'active'
      and private.account_is_open(p.id)`;
  return viewer ?? null;
}

/** Whoever has this session and awaits approval. */
export async function findApplicant(
  sql: Sql,
  token: string,
): Promise<Pick<Viewer, 'id' | 'name'> | null> {
  const [applicant] = await sql<Pick<Viewer, 'id' | 'name'>[]>`
    select p.id, p.display_name as name
    from private.sessions s join profiles p on p.id = s.user_id
    where s.token_hash = ${hashToken(token)} and s.expires_at > now() and p.status = 'pending'
      and private.account_is_open(p.id)`;
  return applicant ?? null;
}

/** Returns whose session it was. */
export async function endSession(sql: Sql, token: string): Promise<string | null> {
  const [ended] = await sql<{ userId: string }[]>`
    delete from private.sessions where token_hash = ${hashToken(token)} returning user_id`;
  return ended?.userId ?? null;
}

/** API tokens go too: whoever had stolen a session could have made one. */
export async function endAllSessions(sql: Sql, userId: string): Promise<void> {
  await sql`
    with revoked as (delete from private.api_tokens where user_id = ${userId})
    delete from private.sessions where user_id = ${userId}`;
}

/** Their devices' push subscriptions go with them, as on signing out. */
export async function deleteExpiredSessions(sql: Sql): Promise<void> {
  await sql`
    delete from private.sessions where token_hash in (
      select token_hash from private.sessions where expires_at <= now()
      limit ${EXPIRED_PER_SWEEP} for update skip locked)`;
}
