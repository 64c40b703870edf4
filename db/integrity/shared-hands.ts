import { unpackHand, type NamelessRecord, type RecordColumns } from '../hands/format/unpack';
import type { Sql } from '../pool';

/** A pair's totals are of this many of their hands at most, the latest. */
export const MAX_SHARED_HANDS = 2000;

export interface SharedHandRow {
  id: number;
  tournamentId: string;
  eventName: string;
  startedAt: Date;
  record: NamelessRecord;
}

/** The finished hands that both were dealt into, newest first. Archived events are left out whole. */
export async function listSharedHands(sql: Sql, pair: [string, string]): Promise<SharedHandRow[]> {
  const rows = await sql<(Omit<SharedHandRow, 'record'> & RecordColumns)[]>`
    with shared as (
      select dealt.id from tournament_registrations a
      join tournament_registrations b on b.tournament_id = a.tournament_id and b.user_id = ${pair[1]},
        lateral (
          select id from private.hands
          where private.hand_keys(tournament_id, user_ids)
            @> private.hand_keys(a.tournament_id, ${pair}::uuid[])
          -- Keeps it a look-up by the index for each event.
          offset 0) dealt
      where a.user_id = ${pair[0]}
        and (select hands_archived_at from tournaments where id = a.tournament_id) is null
      order by dealt.id desc limit ${MAX_SHARED_HANDS}
    )
    select h.id, h.tournament_id, t.name as event_name, h.started_at,
      h.record, h.packed, h.user_ids, h.entry_ids
    from private.hands h join tournaments t on t.id = h.tournament_id
    where h.id = any(array(select id from shared)) and h.user_ids @> ${pair}::uuid[]
    order by h.id desc`;
  return rows.map(({ id, tournamentId, eventName, startedAt, ...columns }) => ({
    ...{ id, tournamentId, eventName, startedAt },
    record: unpackHand(columns),
  }));
}
