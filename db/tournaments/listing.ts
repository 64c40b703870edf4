import type postgres from 'postgres';
import { bountyOf, type Bounty } from '../../engine/event/bounty';
import type { Day } from '../../engine/event/flights';
import type { Format, TournamentStatus, TournamentType } from '../../engine/event/kinds';
import type { RebuyTerms, SalePhase } from '../../engine/event/rebuys';
import { must } from '../../engine/invariant';
import type { Round } from '../../engine/tournament/progress';
import type { GameSettings } from '../../engine/event/rotation';
import type { Cents, Chips } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { isId } from '../text';

export type EntryStatus = 'waiting' | 'playing' | 'qualified' | 'out' | 'disqualified' | 'removed';

/** An event as the lobby shows it. Times are milliseconds since 1970. */
export interface Listing extends GameSettings {
  id: string;
  name: string;
  /** Its number among the events of its template. */
  edition: number | null;
  featured: boolean;
  type: TournamentType;
  status: TournamentStatus;
  format: Format;
  /** Each flight and then the final day. Null without flights. */
  days: Day[] | null;
  /** A shootout's, from its start on. */
  round: Round | null;
  buyInCents: Cents;
  bounty: Bounty;
  rebuyTerms: RebuyTerms | null;
  salePhase: SalePhase;
  /** What rebuys and add-ons have added to the pool. */
  purchasedCents: Cents;
  feeCents: Cents;
  guaranteeCents: Cents;
  poolCents: Cents;
  /** Re-entries included. */
  entries: number;
  minPlayers: number;
  /** Once a shootout is drawn, no more than its first round has seats for. */
  maxPlayers: number | null;
  seatsPerTable: number;
  startingStack: Chips;
  /** The first level's big blind and minutes, which give the event its depth and speed. */
  opening: { big: Chips; minutes: number };
  maxReEntries: number;
  /** It takes entries now, before the start or late, unless it is full. */
  registrationOpen: boolean;
  overdue: boolean;
  hasPassword: boolean;
  guestsOnly: boolean;
  ticketsOnly: boolean;
  checkableShuffle: boolean;
  streamable: boolean;
  tokenPlay: boolean;
  practice: boolean;
  /** In person, with prices and prizes that are figures only. */
  recordedOnly: boolean;
  targetId: string | null;
  targetFlight: number | null;
  handsPlayed: number;
  /** Its hands have been moved to a file. */
  handsArchived: boolean;
  playersLeft: number;
  /** Null before the start. */
  level: number | null;
  startsAt: number | null;
  lateRegUntil: number | null;
  startedAt: number | null;
  endedAt: number | null;
  /** How the viewer's latest entry stands, unless it was refunded or an earlier has qualified. */
  mine: EntryStatus | null;
}

type Amounts =
  'buyInCents' | 'feeCents' | 'guaranteeCents' | 'poolCents' | 'bounty' | 'purchasedCents';
type Times = 'startsAt' | 'lateRegUntil' | 'startedAt' | 'endedAt';
type Row = Omit<Listing, Amounts | Times> &
  Record<'buyIn' | 'entryFee' | 'guaranteed' | 'prizePool' | 'bounty' | 'purchased', string> &
  Record<Times, Date | null> & {
    progressiveBounty: boolean;
    mysteryBounty: boolean;
    envelopePlayers: number | null;
  };

/** `chosen` is the `where`, `order by` and `limit` of a query on `tournaments t`. */
export async function selectListings(
  sql: Sql,
  viewerId: string | null,
  chosen: postgres.Fragment,
): Promise<Listing[]> {
  const rows = await sql<Row[]>`
    select t.id, t.name, t.type, t.status, t.buy_in, t.entry_fee, t.guaranteed, t.prize_pool,
      t.game, t.rotation, t.edition, t.featured, t.starting_stack,
      json_build_object('big', t.levels -> 0 -> 'big', 'minutes', t.levels -> 0 -> 'duration') as opening,
      t.bounty, t.progressive_bounty, t.rebuy_terms, t.sale_phase, t.purchased, t.checkable_shuffle,
      t.streamable, t.hands_archived_at is not null as hands_archived,
      t.current_players as entries, t.min_players, t.seats_per_table,
      least(t.max_players, t.draw_size) as max_players, t.event_format as format, t.target_flight,
      t.days, g.state -> 'round' as round, t.mystery_bounty, t.envelope_players,
      t.max_re_entries, t.registration_open and t.ended_at is null as registration_open, t.overdue,
      t.has_password, t.guests_only, t.tickets_only, t.token_play, t.practice, t.recorded_only, t.target_id, t.starts_at,
      t.late_reg_until, t.started_at, t.ended_at, g.level, coalesce(g.hands_played, 0) as hands_played,
      coalesce(g.players_left, case when t.ended_at is null then t.current_players else 0 end)
        as players_left,
      (select e.status from tournament_registrations r
        join tournament_entries e on e.registration_id = r.id
        where r.tournament_id = t.id and r.user_id = ${viewerId}
        order by e.status in ('waiting', 'playing') desc, e.status = 'qualified' desc,
          e.status = 'removed', e.play_state -> 'finalDay' nulls last, e.entry_order desc limit 1) as mine
    from tournaments t left join tournament_progress g on g.tournament_id = t.id
    ${chosen}`;
  return rows.map(
    ({
      buyIn,
      entryFee,
      guaranteed,
      prizePool,
      bounty,
      purchased,
      progressiveBounty,
      mysteryBounty,
      envelopePlayers,
      ...row
    }) => ({
      ...row,
      buyInCents: toCents(buyIn),
      bounty: bountyOf(toCents(bounty), { progressiveBounty, mysteryBounty, envelopePlayers }),
      // Until then, a delay changes only the event's own start.
      days:
        row.days && row.startsAt && !row.startedAt
          ? row.days.with(0, { ...must(row.days[0]), startsAt: row.startsAt.getTime() })
          : row.days,
      purchasedCents: toCents(purchased),
      feeCents: toCents(entryFee),
      guaranteeCents: toCents(guaranteed),
      poolCents: toCents(prizePool),
      startsAt: row.startsAt?.getTime() ?? null,
      lateRegUntil: row.lateRegUntil?.getTime() ?? null,
      startedAt: row.startedAt?.getTime() ?? null,
      endedAt: row.endedAt?.getTime() ?? null,
    }),
  );
}

export async function findListing(
  sql: Sql,
  id: string,
  viewerId: string | null = null,
): Promise<Listing | null> {
  if (!isId(id)) return null;
  const [listing] = await selectListings(sql, viewerId, sql`where t.id = ${id}`);
  return listing ?? null;
}

/** `FOR UPDATE` would also block the host, whose inserts hold a key share in this row. */
export async function lockTournament(tx: Sql, id: string): Promise<Listing | null> {
  if (!isId(id)) return null;
  const [event] = await selectListings(tx, null, tx`where t.id = ${id} for no key update of t`);
  return event ?? null;
}
