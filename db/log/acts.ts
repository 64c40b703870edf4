import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';

export interface AdminAct {
  /** Null for the command line. */
  adminId: string | null;
  /** A sentence without its subject: "suspended Ada". */
  text: string;
  tournamentId?: string;
  memberId?: string;
}

export interface LoggedAct {
  id: number;
  /** Milliseconds since 1970. */
  at: number;
  by: string | null;
  text: string;
  tournamentId: string | null;
  tournamentName: string | null;
  memberId: string | null;
}

/** Call it in the act's own transaction, so that neither happens without the other. */
export async function recordAdminAct(tx: Sql, act: AdminAct): Promise<void> {
  await tx`
    insert into private.admin_acts (admin_id, text, tournament_id, member_id)
    values (${act.adminId}, ${act.text}, ${act.tournamentId ?? null}, ${act.memberId ?? null})`;
}

/** Newest first. */
export async function listAdminActs(
  sql: Sql,
  query: PageRequest & { search?: string; memberId?: string } = {},
): Promise<Page<LoggedAct>> {
  const { cursor, limit } = pageBounds(query);
  const { search, memberId } = query;
  const rows = await sql<(Omit<LoggedAct, 'at'> & { at: Date })[]>`
    select a.id, a.created_at as at, p.display_name as by, a.text, a.tournament_id,
      t.name as tournament_name, a.member_id
    from private.admin_acts a
    left join profiles p on p.id = a.admin_id
    left join tournaments t on t.id = a.tournament_id
    where true
      ${cursor === null ? sql`` : sql`and a.id < ${cursor}`}
      ${memberId ? sql`and a.member_id = ${memberId}` : sql``}
      ${search ? sql`and concat_ws(' ', p.display_name, a.text, t.name) ilike ${containing(search)}` : sql``}
    order by a.id desc limit ${limit + 1}`;
  const acts = rows.map((row) => ({ ...row, at: row.at.getTime() }));
  return toPage(acts, limit, (last) => last.id);
}
