import { scopesOf, type Role, type Scope } from '../../engine/members/roles';
import type { Viewer } from '../members/sessions';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { hashToken } from '../secrets';
import { isId } from '../text';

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

export async function insertToken(
  tx: Sql,
  token: { memberId: string; name: string; scopes: Scope[]; secret: string },
): Promise<void> {
  await tx`
    insert into private.api_tokens (token_hash, user_id, name, scopes)
    values (${hashToken(token.secret)}, ${token.memberId}, ${token.name}, ${token.scopes}::text[])`;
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

/** With an `ownerId`, only if it is theirs. */
export async function deleteToken(
  tx: Sql,
  id: string,
  ownerId: string | null,
): Promise<Pick<ApiToken, 'name' | 'memberId'> | null> {
  if (!isId(id)) return null;
  const [token] = await tx<Pick<ApiToken, 'name' | 'memberId'>[]>`
    delete from private.api_tokens where id = ${id} and user_id = coalesce(${ownerId}, user_id)
    returning name, user_id as member_id`;
  return token ?? null;
}
