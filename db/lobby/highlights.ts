/** What the lobby picks out. Each read touches only open events, or the latest few that ended. */
import { refOf, type PlayerRef } from '../../engine/tournament/player';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { joinExtras } from '../tournaments/entry-extras';
import { selectListings, type Listing } from '../tournaments/listing';
import type { Standing } from '../tournaments/standings';

const MOST_FEATURED = 12;
const RESULTS_SEARCHED = 50;

/**
 * An event that the viewer is playing. Failing that, of those that they have entered, or may enter
 * or re-enter: their own within a day, a featured one within a day, the soonest, and last the fullest sit-and-go.
 */
export async function findNextFor(sql: Sql, viewerId: string | null): Promise<string | null> {
  const [next] = await sql<{ id: string }[]>`
    select t.id from tournaments t
    left join lateral (
      select bool_or(e.status = 'playing') as playing,
        bool_or(e.status in ('waiting', 'playing', 'qualified')) as entered,
        bool_or(e.status = 'disqualified' or (e.status = 'removed' and t.days is null)) as barred,
        array_agg(coalesce(e.flight, 0)) filter (where e.status = 'out') as out_of_flights
      from tournament_registrations r join tournament_entries e on e.registration_id = r.id
      where r.tournament_id = t.id and r.user_id = ${viewerId} and e.status <> 'withdrawn'
    ) own on true,
    -- Between flights, what counts is the start of the next.
    lateral (
      select coalesce(to_timestamp(min((day -> 'startsAt')::float8) / 1000), t.starts_at) as at
      from jsonb_array_elements(t.days) day
      where t.started_at is not null and day ->> 'state' not in ('over', 'cancelled')
    ) start,
    lateral (select start.at < now() + interval '1 day' as soon) due,
    lateral (
      select count(*) > 0 as any_held, count(good_for) > 0 as of_season from tickets
      where user_id = ${viewerId} and status = 'held' and value = t.buy_in + t.entry_fee
        and coalesce(good_for, t.id) = t.id
    ) ticket
    where t.ended_at is null and t.status <> 'cancelled' and not t.practice
      -- An in-person event waits for its director for ever, also when the night never took place.
      and not (t.event_format = 'in_person' and t.started_at is null
        and t.starts_at < now() - interval '12 hours')
      and (own.entered or (
        t.registration_open and not t.overdue and (not t.tickets_only or ticket.any_held)
        and t.current_players < coalesce(least(t.max_players, t.draw_size), t.current_players + 1)
        and (not t.guests_only or ticket.of_season or own.out_of_flights is not null or exists (
          select from private.event_guests where tournament_id = t.id and user_id = ${viewerId}))
        -- Re-entries are counted for each flight, and an event without flights is flight 0.
        and own.barred is not true and (own.out_of_flights is null or exists (
          select from generate_series(0, coalesce(jsonb_array_length(t.days) - 1, 0)) flight
          where (t.days is null or flight > 0 and t.days -> (flight - 1) ->> 'state' in ('coming', 'late-entry'))
            and cardinality(array_positions(own.out_of_flights, flight)) <= t.max_re_entries))))
    order by own.playing is not true, (own.entered and due.soon) is not true,
      (t.featured and due.soon) is not true, start.at, own.entered is not true,
      t.max_players - t.current_players, t.created_at
    limit 1`;
  return next?.id ?? null;
}

export type PastEntry = Pick<Standing, 'flight'> & { status: 'out' };

/** This player's entries that have been knocked out. */
export async function listPastEntries(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<PastEntry[]> {
  return [
    ...(await sql<PastEntry[]>`
      select status, flight from tournament_entries
      where tournament_id = ${tournamentId} and user_id = ${userId} and status = 'out'`),
  ];
}

export function listFeatured(sql: Sql, viewerId: string | null): Promise<Listing[]> {
  return selectListings(
    sql,
    viewerId,
    sql`where t.featured and t.ended_at is null order by t.starts_at, t.created_at limit ${MOST_FEATURED}`,
  );
}

export interface Entrants {
  /** Some of them, members before bots and the latest first. */
  faces: PlayerRef[];
  /** Each player once, and none who is out. */
  players: number;
}

export async function readEntrants(
  sql: Sql,
  tournamentId: string,
  limit: number,
): Promise<Entrants> {
  const rows = await sql<(PlayerRef & { players: number })[]>`
    select p.id as player_id, p.display_name as name, p.is_bot as bot, count(*) over () as players
    from tournament_entries e join profiles p on p.id = e.user_id
    where e.tournament_id = ${tournamentId} and e.status in ('waiting', 'playing', 'qualified')
    group by p.id order by p.is_bot, max(e.entry_order) desc limit ${limit}`;
  return { faces: rows.map(refOf), players: rows[0]?.players ?? 0 };
}

/** Who took first place in each of these events, where that was one player. By the event's id. */
export async function readWinners(
  sql: Sql,
  tournamentIds: string[],
): Promise<Partial<Record<string, PlayerRef>>> {
  const rows = await sql<(PlayerRef & { tournamentId: string; winners: number })[]>`
    select e.tournament_id, p.id as player_id, p.display_name as name, p.is_bot as bot,
      count(*) over (partition by e.tournament_id) as winners
    from tournament_entries e join profiles p on p.id = e.user_id
    where e.tournament_id = any(${tournamentIds}::uuid[]) and e.finish_position = 1
      and e.status <> 'disqualified' and not e.seat_won`;
  return Object.fromEntries(
    rows.filter(({ winners }) => winners === 1).map((row) => [row.tournamentId, refOf(row)]),
  );
}

export interface Win {
  winner: PlayerRef;
  prizeCents: Cents;
  /** Won by the winning entry, as on the podium. */
  bountiesCents: Cents;
  /** Somebody else has first place too. */
  shared: boolean;
  event: Pick<Listing, 'id' | 'name' | 'edition' | 'entries' | 'recordedOnly'> & {
    endedAt: number;
  };
}

/** The latest that a person won. A satellite has no one winner. */
export async function findLastWin(sql: Sql): Promise<Win | null> {
  const [row] = await sql<
    (PlayerRef &
      Pick<Listing, 'id' | 'edition' | 'entries' | 'recordedOnly'> & {
        eventName: string;
        endedAt: Date | null;
        prize: string;
        bounties: string;
        shared: boolean;
      })[]
  >`
    select t.id, t.name as event_name, t.edition, t.current_players as entries, t.ended_at,
      t.recorded_only, won.*
    from (
      select id, name, edition, current_players, ended_at, status, type, recorded_only
      from tournaments
      where ended_at is not null and not practice order by ended_at desc, id desc limit ${RESULTS_SEARCHED}
    ) t, lateral (
      select p.id as player_id, p.display_name as name, p.is_bot as bot, e.prize, extras.bounties,
        count(*) over () > 1 as shared
      from tournament_entries e join profiles p on p.id = e.user_id ${joinExtras(sql, 'e')}
      where e.tournament_id = t.id and e.finish_position = 1 and e.status <> 'disqualified'
      order by p.is_bot, e.entry_order limit 1
    ) won
    where t.status = 'completed' and t.type <> 'SATELLITE' and not won.bot
    order by t.ended_at desc, t.id desc limit 1`;
  if (!row?.endedAt) return null;
  const { playerId, name, bot, id, edition, entries, recordedOnly } = row;
  return {
    winner: { playerId, name, bot },
    prizeCents: toCents(row.prize),
    bountiesCents: toCents(row.bounties),
    shared: row.shared,
    event: {
      id,
      name: row.eventName,
      edition,
      entries,
      recordedOnly,
      endedAt: row.endedAt.getTime(),
    },
  };
}
