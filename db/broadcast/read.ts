import { BROADCAST_DELAY_MS } from '../../engine/broadcast/delay';
import type { Scene } from '../../engine/broadcast/scene';
import { seenOnAir } from '../../engine/broadcast/seen-on-air';
import { must } from '../../engine/invariant';
import type { PlayerRef } from '../../engine/tournament/player';
import type { Chips } from '../../engine/units';
import type { Sealer } from '../../runtime/sealing';
import { findHandRow } from '../hands/read';
import { asSeenBy, openedCards, unsealCards, type StoredHand } from '../hands/stored-hand';
import type { Sql } from '../pool';
import { isId } from '../text';

export type Leader = PlayerRef & { stack: Chips };

export interface AiredHand {
  hand: StoredHand;
  scene: Scene;
  /** As the featured hand before it ended. Null for the first. */
  leadersBefore: Leader[] | null;
  leaders: Leader[];
}

export interface Broadcast {
  /** It is `over` once the event has ended and its last featured hand has been released. */
  state: 'coming' | 'on-air' | 'paused' | 'over';
  aired: AiredHand | null;
  /** A later hand has been released too. */
  more: boolean;
}

interface FeaturedRow {
  number: number;
  scene: Scene;
  wallMs: number;
  playMs: number;
}

/**
 * The first released hand with a higher number than `after`, or with null the latest. Null unless
 * the event is streamable. The query only picks a hand: `visibleCards` decides what shows of it.
 */
export async function readBroadcast(
  sql: Sql,
  sealer: Sealer,
  tournamentId: string,
  after: number | null,
): Promise<Broadcast | 'archived' | null> {
  if (!isId(tournamentId)) return null;
  const [event] = await sql<
    {
      streamable: boolean;
      archived: boolean;
      started: boolean;
      eventEnded: boolean;
      paused: boolean;
      last: number | null;
      released: FeaturedRow[];
    }[]
  >`
    select t.streamable, t.hands_archived_at is not null as archived,
      t.started_at is not null as started, t.ended_at is not null as event_ended,
      coalesce(g.state -> 'pause' <> 'null', false) as paused,
      (select max(number) from private.featured_hands where tournament_id = t.id) as last,
      to_json(array(
        select json_build_object('number', f.number, 'scene', f.scene, 'wallMs', wall_ms, 'playMs', since.play_ms)
        from private.featured_hands f join private.hands h using (tournament_id, number),
          lateral (
            select extract(epoch from now() - h.ended_at) * 1000 as wall_ms,
              (g.state -> 'now')::numeric - f.play_ms as play_ms) since
        where f.tournament_id = t.id and wall_ms >= ${BROADCAST_DELAY_MS}
          and (t.ended_at is not null or since.play_ms >= ${BROADCAST_DELAY_MS})
          ${
            after === null
              ? sql`order by f.number desc limit 1`
              : sql`and f.number > ${after}::bigint order by f.number limit 2`
          })) as released
    from tournaments t left join tournament_progress g on g.tournament_id = t.id
    where t.id = ${tournamentId}`;
  if (!event?.streamable) return null;
  if (event.archived) return 'archived';

  const { streamable, eventEnded, released } = event;
  const [featured] = released;
  const isOver = eventEnded && (event.last ?? 0) <= (featured?.number ?? after ?? 0);
  const state = isOver ? 'over' : !event.started ? 'coming' : event.paused ? 'paused' : 'on-air';
  if (!featured) return { state, aired: null, more: false };

  const { number, scene, ...since } = featured;
  const row = must(await findHandRow(sql, { tournamentId, number }));
  const holeCards = openedCards(row) ?? unsealCards(row, sealer);
  const hand = {
    ...asSeenBy(row, sealer, null),
    ...(holeCards &&
      seenOnAir({ record: row.record, holeCards }, { streamable, since, eventEnded })),
  };
  const [leaders = [], leadersBefore = null] = await readLeaders(sql, tournamentId, number);
  return { state, aired: { hand, scene, leaders, leadersBefore }, more: released.length > 1 };
}

/**
 * After this featured hand, and after the one that ended before it. Hands are numbered as they are
 * dealt, so at another table one with a lower number may end later, and still be within its delay.
 */
async function readLeaders(sql: Sql, tournamentId: string, number: number): Promise<Leader[][]> {
  const rows = await sql<{ leaders: Leader[] }[]>`
    select to_json(array(
      select leader || jsonb_build_object('name', p.display_name, 'bot', p.is_bot)
      from jsonb_array_elements(f.leaders) with ordinality as listed (leader, nth)
      join profiles p on p.id = (leader ->> 'playerId')::uuid order by nth)) as leaders
    from private.featured_hands f where f.tournament_id = ${tournamentId} and f.number <= ${number}
      and f.play_ms <= (
        select play_ms from private.featured_hands
        where tournament_id = ${tournamentId} and number = ${number})
    order by f.play_ms desc, f.number desc limit 2`;
  return rows.map(({ leaders }) => leaders);
}
