import { recordAdminAct } from '../log/acts';
import { lockMember } from '../members/manage';
import type { Role } from '../members/member';
import type { Viewer } from '../members/sessions';
import { refuse, type Outcome } from '../outcome';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Database, Sql } from '../pool';
import { hashToken, newToken } from '../secrets';
import { isId } from '../text';
import { SCOPES, scopesOf, type Scope } from './scopes';

export const MAX_TOKENS = 20;

/** Lets a person, or a scanner of repositories, tell what a stray one is. */
const PREFIX = 'shuffleup_';

export interface ApiToken {
  id: string;
  name: string;
  memberId: string;
  memberName: string;
  scopes: Scope[];
  /** Those of `scopes` that the member's present role does not allow. */
  lapsed: Scope[];
  /** Milliseconds since 1970. */
  createdAt: number;
  lastUsedAt: number | null;
}

/** Whoever sent a token, and what it may do just now. */
export interface Bearer {
  member: Viewer;
  tokenId: string;
  scopes: Scope[];
}

export type IssueRefusal = 'no-such-member' | 'beyond-role' | 'too-many-tokens';

/** Returns the secret, which is stored only as a hash. Every token can read. */
export function issueToken(
  db: Database,
  { memberId, name, scopes }: { memberId: string; name: string; scopes: readonly Scope[] },
): Promise<Outcome<IssueRefusal, { secret: string }>> {
  return db.transaction(async (tx) => {
    const member = await lockMember(tx, memberId);
    if (member?.status !== 'active') return refuse('no-such-member');
    const allowed = scopesOf(member.role);
    if (scopes.some((scope) => !allowed.includes(scope))) return refuse('beyond-role');
    const held = await tx`select from private.api_tokens where user_id = ${memberId}`;
    if (held.length >= MAX_TOKENS) return refuse('too-many-tokens');

    const secret = PREFIX + newToken();
    const given = SCOPES.filter((scope) => scope === 'read' || scopes.includes(scope));
    await tx`
      insert into private.api_tokens (token_hash, user_id, name, scopes)
      values (${hashToken(secret)}, ${memberId}, ${name}, ${given}::text[])`;
    return { ok: true, secret };
  });
}

/** Null unless the token exists, and its member is active and not shut out by Auth. Notes the use. */
export async function findBearer(sql: Sql, secret: string): Promise<Bearer | null> {
  const [row] = await sql<(Viewer & Omit<Bearer, 'member'>)[]>`
    with found as (
      select k.id as token_id, to_jsonb(k.scopes) as scopes, p.id, p.display_name as name, p.role, p.muted
      from private.api_tokens k join profiles p on p.id = k.user_id
      where k.token_hash = ${hashToken(secret)} and p.status = 'active'
        and private.account_is_open(p.id)
    ), noted as (
      update private.api_tokens set last_used_at = now()
      where id = (select token_id from found)
        and (last_used_at is null or last_used_at < now() - interval '1 minute')
    )
    select * from found`;
  if (!row) return null;
  const { tokenId, scopes, ...member } = row;
  return { member, tokenId, scopes: scopesOf(member.role).filter((one) => scopes.includes(one)) };
}

type Row = Omit<ApiToken, 'lapsed' | 'createdAt' | 'lastUsedAt'> & {
  role: Role;
  createdAt: Date;
  lastUsedAt: Date | null;
};

/** Newest first: everybody's, or one member's. */
export async function listTokens(
  sql: Sql,
  query: PageRequest & { memberId?: string } = {},
): Promise<Page<ApiToken>> {
  const { cursor, limit } = pageBounds(query);
  const offset = cursor ?? 0;
  const rows = await sql<Row[]>`
    select k.id, k.name, p.id as member_id, p.display_name as member_name, p.role,
      to_jsonb(k.scopes) as scopes, k.created_at, k.last_used_at
    from private.api_tokens k join profiles p on p.id = k.user_id
    ${query.memberId ? sql`where k.user_id = ${query.memberId}` : sql``}
    order by k.created_at desc, k.id limit ${limit + 1} offset ${offset}`;
  const tokens = rows.map(({ role, ...row }) => ({
    ...row,
    lapsed: row.scopes.filter((scope) => !scopesOf(role).includes(scope)),
    createdAt: row.createdAt.getTime(),
    lastUsedAt: row.lastUsedAt?.getTime() ?? null,
  }));
  return toPage(tokens, limit, () => offset + limit);
}

/** A member revokes their own. An admin revokes anybody's, which is logged. */
export type Revoker = { memberId: string } | { adminId: string };

export async function revokeToken(
  db: Database,
  tokenId: string,
  by: Revoker,
): Promise<Outcome<'no-such-token', { memberId: string }>> {
  if (!isId(tokenId)) return refuse('no-such-token');
  return db.transaction(async (tx) => {
    const [token] = await tx<Pick<ApiToken, 'name' | 'memberId' | 'memberName'>[]>`
      delete from private.api_tokens k using profiles p
      where k.id = ${tokenId} and p.id = k.user_id
        ${'memberId' in by ? tx`and k.user_id = ${by.memberId}` : tx``}
      returning k.name, p.id as member_id, p.display_name as member_name`;
    if (!token) return refuse('no-such-token');
    const { name, memberId, memberName } = token;
    if ('adminId' in by) {
      const text = `revoked the API token “${name}” of ${memberName}`;
      await recordAdminAct(tx, { adminId: by.adminId, memberId, text });
    }
    return { ok: true, memberId };
  });
}
