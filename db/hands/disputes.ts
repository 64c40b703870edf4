import { PAGE_SIZE } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';

export interface HandMatch {
  id: number;
  number: number;
  tableNumber: number;
  eventName: string;
  /** Milliseconds since 1970. */
  startedAt: number;
}

/**
 * The hand with this number in the whole room, then those with this number in their event, latest
 * first. `eventName` keeps only the events whose name contains it.
 */
export async function searchHands(sql: Sql, number: number, eventName = ''): Promise<HandMatch[]> {
  const rows = await sql<(Omit<HandMatch, 'startedAt'> & { startedAt: Date })[]>`
    select h.id, h.number, h.table_number, t.name as event_name, h.started_at
    from private.hands h join tournaments t on t.id = h.tournament_id
    where t.name ilike ${containing(eventName)} and h.id in (
      select ${number}::bigint
      union all
      select (select id from private.hands where tournament_id = e.id and number = ${number}::bigint)
      from tournaments e where e.name ilike ${containing(eventName)})
    order by h.id = ${number}::bigint desc, h.id desc limit ${PAGE_SIZE}`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() }));
}
