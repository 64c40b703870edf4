import type { Sql } from '../pool';

/** A table in play has had a hand among the event's last so many. */
const SEARCHED = 20_000;

/**
 * The number of the hand that was dealt last of those that have ended at this table, or with null at any.
 * Null for an archived event, whose last hand is seldom among those that it has kept.
 */
export async function findLatestHandNumber(
  sql: Sql,
  tournamentId: string,
  table: number | null,
): Promise<number | null> {
  const [row] = await sql<{ number: number }[]>`
    select number from (
      select number, table_number from private.hands where tournament_id = ${tournamentId}
        and not exists (select from private.archived_events where tournament_id = ${tournamentId})
      order by number desc limit ${SEARCHED}
    ) latest
    ${table === null ? sql`` : sql`where table_number = ${table}`}
    order by number desc limit 1`;
  return row?.number ?? null;
}
