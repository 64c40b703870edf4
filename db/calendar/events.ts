import type postgres from 'postgres';
import type { Day } from '../../engine/event/flights';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { isId } from '../text';
import { SERVES_LINE } from '../waiting/places';

const PAST_DAYS = 30;
const MAX_EVENTS = 500;

export interface CalendarEvent {
  id: string;
  name: string;
  startsAt: Date;
  /** Null until play is over. */
  endedAt: Date | null;
  cancelled: boolean;
  buyInCents: Cents;
  feeCents: Cents;
  /** Rises with every move, edit and cancellation, since each adds an item to the feed. */
  revision: number;
  /** The calendar's member is only on its waiting list. */
  waiting: boolean;
  days: Day[] | null;
  /** Those that the calendar's member has entered. */
  flights: number[];
  /** The member has entered, and none of their entries is in the final day or can reach it. */
  outOfFlights: boolean;
}

export async function findCalendarEvent(
  sql: Sql,
  id: string,
  viewerId: string | null,
): Promise<CalendarEvent | null> {
  if (!isId(id)) return null;
  return (await selectEvents(sql, viewerId, sql`t.id = ${id}`))[0] ?? null;
}

export function listClubCalendar(sql: Sql): Promise<CalendarEvent[]> {
  return selectEvents(sql, null, sql`${isRecent(sql)} and t.type <> 'SNG' and not t.demo`);
}

export function listOwnCalendar(sql: Sql, userId: string): Promise<CalendarEvent[]> {
  const isEntered = sql`exists (
    select from tournament_registrations where tournament_id = t.id and user_id = ${userId})`;
  return selectEvents(
    sql,
    userId,
    sql`${isRecent(sql)} and not t.practice and (w.id is not null or ${isEntered})`,
  );
}

function isRecent(sql: Sql): postgres.Fragment {
  return sql`(t.ended_at is null or t.starts_at > now() - make_interval(days => ${PAST_DAYS}))`;
}

/** If there are too many, those furthest from today are left out. */
async function selectEvents(
  sql: Sql,
  userId: string | null,
  chosen: postgres.Fragment,
): Promise<CalendarEvent[]> {
  type Row = Omit<CalendarEvent, 'buyInCents' | 'feeCents'> & { buyIn: string; entryFee: string };
  const rows = await sql<Row[]>`
    select t.id, t.name, t.starts_at, t.ended_at, t.status = 'cancelled' as cancelled, t.buy_in,
      t.entry_fee, w.id is not null as waiting, t.days,
      (select coalesce(json_agg(flight), '[]') from tournament_entries
        where tournament_id = t.id and user_id = ${userId} and flight is not null
          and status <> 'withdrawn') as flights,
      (select coalesce(bool_and(status not in ('waiting', 'playing', 'qualified')
          and play_state -> 'finalDay' is null), false) from tournament_entries
        where tournament_id = t.id and user_id = ${userId} and status <> 'withdrawn') as out_of_flights,
      (select coalesce(max(number), 0) from tournament_events where tournament_id = t.id) as revision
    from tournaments t
    left join private.waiting_places w on w.tournament_id = t.id and w.user_id = ${userId}
      and w.refusal is null and ${sql.unsafe(SERVES_LINE)}
    where t.starts_at is not null and ${chosen}
    order by abs(extract(epoch from t.starts_at - now())) limit ${MAX_EVENTS}`;
  return rows
    .map(({ buyIn, entryFee, ...event }) => ({
      ...event,
      buyInCents: toCents(buyIn),
      feeCents: toCents(entryFee),
    }))
    .sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
}
