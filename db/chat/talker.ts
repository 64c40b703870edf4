import type { Sql } from '../pool';

export interface Talker {
  name: string;
  /** The member has entered the event, or is of the staff. */
  mayTalk: boolean;
  /** The event goes on, and they have no entry left in it. */
  out: boolean;
  playing: boolean;
  /** The event's own setting, which is not for the disqualified. */
  talkWhenOut: boolean;
  /** Where their latest entry sits, or ended. */
  table: number | null;
}

/** A member as one event's chat knows them. Null if there is no such event or active member. */
export async function findTalker(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<Talker | null> {
  const [talker] = await sql<Talker[]>`
    select p.display_name as name, p.role <> 'member' or e.status is not null as may_talk,
      coalesce(e.status in ('out', 'disqualified') and t.ended_at is null, false) as out,
      coalesce(e.status = 'playing', false) as playing, e.table_number as table,
      t.talk_when_out and e.status is distinct from 'disqualified' as talk_when_out
    from profiles p join tournaments t on t.id = ${tournamentId}
    left join lateral (
      select status, table_number from tournament_entries
      where user_id = p.id and tournament_id = t.id and status not in ('withdrawn', 'removed')
      order by status in ('out', 'disqualified'), entry_order desc limit 1) e on true
    where p.id = ${userId} and p.status = 'active'`;
  return talker ?? null;
}
