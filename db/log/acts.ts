import type postgres from 'postgres';
import { must } from '../../engine/invariant';
import type { Sql } from '../pool';

export interface StoredAct {
  /** Null for the command line. */
  adminId: string | null;
  facts: { type: string };
  tournamentId?: string;
  memberId?: string;
  /** From `logName`. */
  nameIds?: number[];
}

export interface ActRow {
  id: number;
  at: Date;
  by: string | null;
  facts: unknown;
  tournamentId: string | null;
  tournamentName: string | null;
  memberName: string | null;
  /** Null for one that has been erased. */
  names: (string | null)[];
  /** Whoever did it has an entry in the event. */
  inOwnEvent: boolean;
}

export interface ActFilters {
  memberId?: string;
  inOwnEvent?: boolean;
}

export async function insertAct(tx: Sql, act: StoredAct): Promise<void> {
  const { adminId, facts, tournamentId = null, memberId = null, nameIds = [] } = act;
  await tx`
    insert into private.admin_acts (admin_id, facts, tournament_id, member_id, name_ids)
    values (${adminId}, ${tx.json(facts)}, ${tournamentId}, ${memberId}, ${nameIds}::bigint[])`;
}

/** Keeps a name for the log that no profile will give, where closing the account can erase it. */
export async function logName(
  tx: Sql,
  name: string,
  { userId, importId }: { userId?: string; importId?: string },
): Promise<number> {
  const [made] = await tx<{ id: number }[]>`
    insert into private.logged_names (name, user_id, import_id)
    values (${name}, ${userId ?? null}, ${importId ?? null}) returning id`;
  return must(made).id;
}

function inOwnEvent(sql: Sql): postgres.Fragment {
  return sql`exists (
    select from tournament_entries where tournament_id = a.tournament_id and user_id = a.admin_id)`;
}

/** Newest first, from just before the line with the id `before`. */
export function selectActs(
  sql: Sql,
  filters: ActFilters,
  before: number | null,
  limit: number,
): Promise<ActRow[]> {
  return sql<ActRow[]>`
    select a.id, a.created_at as at, p.display_name as by, a.facts, a.tournament_id,
      t.name as tournament_name, m.display_name as member_name, ${inOwnEvent(sql)} as in_own_event,
      to_json(array(
        select name from unnest(a.name_ids) with ordinality as wanted (id, nth)
        left join private.logged_names using (id) order by nth)) as names
    from private.admin_acts a
    left join profiles p on p.id = a.admin_id
    left join profiles m on m.id = a.member_id
    left join tournaments t on t.id = a.tournament_id
    where true
      ${before === null ? sql`` : sql`and a.id < ${before}`}
      ${filters.memberId ? sql`and a.member_id = ${filters.memberId}` : sql``}
      ${filters.inOwnEvent ? sql`and ${inOwnEvent(sql)}` : sql``}
    order by a.id desc limit ${limit}`;
}

/** What the other staff have done in the last seven days to events in which they have an entry. */
export async function countActsInOwnEvents(sql: Sql, exceptId: string): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*) from private.admin_acts a
    where a.created_at > now() - interval '7 days' and a.admin_id <> ${exceptId} and ${inOwnEvent(sql)}`;
  return must(row).count;
}
