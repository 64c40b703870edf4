import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { hashToken, newToken } from '../secrets';

export type Link =
  | { kind: 'admin' }
  | { kind: 'invite' }
  | { kind: 'claim'; importId: string; name: string; balanceCents: Cents }
  | { kind: 'reset'; userId: string; name: string };

export const LINK_DAYS = { admin: 1, reset: 2, claim: 90 } as const;

type OneTimeLink =
  { kind: 'admin' } | { kind: 'reset'; userId: string } | { kind: 'claim'; importId: string };

/** Returns the link's path. A new reset or claim link replaces the same person's last one. */
export async function issueLink(sql: Sql, link: OneTimeLink): Promise<string> {
  const token = newToken();
  const userId = link.kind === 'reset' ? link.userId : null;
  const importId = link.kind === 'claim' ? link.importId : null;
  await sql`
    with replaced as (
      delete from private.one_time_links where user_id = ${userId} or import_id = ${importId}
    )
    insert into private.one_time_links (token_hash, kind, user_id, import_id, expires_at)
    values (${hashToken(token)}, ${link.kind}, ${userId}, ${importId},
      now() + make_interval(days => ${LINK_DAYS[link.kind]}))`;
  return `/${link.kind === 'reset' ? 'reset' : 'join'}/${token}`;
}

export async function setInviteToken(tx: Sql, token: string | null): Promise<void> {
  await tx`update private.room set invite_token = ${token}`;
}

/** The path of the club's one invite link, or null while there is none. */
export async function readInviteLink(sql: Sql): Promise<string | null> {
  const token = await readInviteToken(sql);
  return token && `/join/${token}`;
}

async function readInviteToken(sql: Sql): Promise<string | null> {
  const [room] = await sql<{ inviteToken: string | null }[]>`select invite_token from private.room`;
  return room?.inviteToken ?? null;
}

/** What a link is good for, without using it up. Null if it is unknown, used, revoked or too old. */
export async function inspectLink(sql: Sql, token: string): Promise<Link | null> {
  const hash = hashToken(token);
  const [row] = await sql<
    (
      | { kind: 'admin' }
      | { kind: 'reset'; id: string; name: string }
      | { kind: 'claim'; id: string; name: string; balance: string }
    )[]
  >`
    select l.kind, coalesce(p.id, i.id) as id, coalesce(p.display_name, i.display_name) as name,
      i.balance
    from private.one_time_links l
    left join profiles p on p.id = l.user_id
    left join private.imported_members i on i.id = l.import_id
    where l.token_hash = ${hash} and l.expires_at > now()`;
  switch (row?.kind) {
    case 'admin':
      return { kind: 'admin' };
    case 'reset':
      return { kind: 'reset', userId: row.id, name: row.name };
    case 'claim':
      return {
        kind: 'claim',
        importId: row.id,
        name: row.name,
        balanceCents: toCents(row.balance),
      };
    case undefined: {
      const invite = await readInviteToken(sql);
      return invite !== null && hashToken(invite).equals(hash) ? { kind: 'invite' } : null;
    }
  }
}

/** Of two people who use one link at once, the second waits here and then finds it gone. */
export async function lockLink(tx: Sql, token: string): Promise<void> {
  await tx`select from private.one_time_links where token_hash = ${hashToken(token)} for update`;
}

export async function deleteAdminLinks(tx: Sql): Promise<void> {
  await tx`delete from private.one_time_links where kind = 'admin'`;
}

export async function deleteResetLinks(tx: Sql, userId: string): Promise<void> {
  await tx`delete from private.one_time_links where user_id = ${userId}`;
}
