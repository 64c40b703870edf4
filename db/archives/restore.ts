import type { RecordColumns } from '../hands/format/unpack';
import type { Sql } from '../pool';

/** Null for an event that this room does not have. Both values are null unless it is archived. */
export async function findArchiveOf(
  sql: Sql,
  tournamentId: string,
): Promise<{ file: string | null; sha256: string | null } | null> {
  const [row] = await sql<{ file: string | null; sha256: string | null }[]>`
    select a.file, a.sha256
    from tournaments t left join private.archived_events a on a.tournament_id = t.id
    where t.id = ${tournamentId}`;
  return row ?? null;
}

export type RestoredHand = RecordColumns & { id: number; tournamentId: string };

/** Those of these hands into which a member was dealt. */
export function readMembersHands(sql: Sql, ids: number[]): Promise<RestoredHand[]> {
  return sql<RestoredHand[]>`
    select id, tournament_id, record, packed, user_ids, entry_ids from private.hands h
    where id = any(${ids}::bigint[])
      and exists (select from profiles where id = any(h.user_ids) and not is_bot)`;
}

export async function markRestored(tx: Sql, tournamentId: string): Promise<void> {
  await tx`delete from private.archived_events where tournament_id = ${tournamentId}`;
  await tx`update tournaments set hands_archived_at = null where id = ${tournamentId}`;
}
