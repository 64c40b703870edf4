import type postgres from 'postgres';
import { LEAST_EVIDENCE } from '../../engine/integrity/signals';
import { EVERYBODY, Tallies, type PairTally } from '../../engine/integrity/tally';
import { SIGNAL_MONTHS, type SignalKind } from '../../engine/integrity/terms';
import { selectHands, type HandRow } from '../hands/stored-hand';
import type { Sql } from '../pool';

/** Any number that nothing else in the database locks. */
const TALLY_LOCK = 0x74616c6c;
const MAX_CANDIDATES = 2000;

export interface UntalliedEvent {
  id: string;
  lastHand: number;
  /** The first day of the month in which it ended. */
  month: string;
}

export interface TellingHand {
  playerId: string;
  otherId: string;
  kind: SignalKind;
  handId: number;
}

function firstMonth(sql: Sql): postgres.Fragment {
  return sql`(date_trunc('month', now()) - make_interval(months => ${SIGNAL_MONTHS - 1}))::date`;
}

/** The ended event `t` has been counted for the signals, or is too old to be. */
export function isTallied(sql: Sql): postgres.Fragment {
  return sql`(t.ended_at < ${firstMonth(sql)}
    or exists (select from private.tallied_events where tournament_id = t.id and done))`;
}

/**
 * The event that ended first among those with hands yet to be counted. The few hands that an
 * archived event has kept are no fair sample of it.
 */
export async function findUntallied(sql: Sql): Promise<UntalliedEvent | null> {
  const [event] = await sql<UntalliedEvent[]>`
    select t.id, coalesce(d.last_hand, 0) as last_hand, to_char(t.ended_at, 'YYYY-MM-01') as month
    from tournaments t left join private.tallied_events d on d.tournament_id = t.id
    where t.ended_at >= ${firstMonth(sql)} and d.done is not true and t.hands_archived_at is null
    order by t.ended_at limit 1`;
  return event ?? null;
}

/** Whoever changes tallies holds this until their transaction ends. */
export async function lockTallies(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(${TALLY_LOCK})`;
}

/** False if another worker has counted these hands meanwhile. */
export async function markTallied(
  tx: Sql,
  event: UntalliedEvent,
  { lastHand, done }: { lastHand: number; done: boolean },
): Promise<boolean> {
  const marked = await tx`
    insert into private.tallied_events as d (tournament_id, last_hand, done)
    values (${event.id}, ${lastHand}, ${done})
    on conflict (tournament_id) do update set last_hand = excluded.last_hand, done = excluded.done
    where d.last_hand = ${event.lastHand} and not d.done`;
  return marked.count > 0;
}

/** Adds to the month's. Nothing is kept of a closed account, apart from its part in the totals. */
export async function addTallies(
  tx: Sql,
  month: string,
  tallies: PairTally[],
  telling: TellingHand[],
): Promise<void> {
  await tx`
    insert into private.pair_tallies as old (player_id, other_id, month, tally)
    select "playerId", "otherId", ${month}::text::date, tally
    from json_to_recordset(${JSON.stringify(tallies)}::text::json)
      as given ("playerId" uuid, "otherId" uuid, tally jsonb)
    where not exists (select from profiles where id in ("playerId", "otherId") and status = 'deleted')
    on conflict (player_id, other_id, month) do update set tally = old.tally || (
      select jsonb_object_agg(key, value::integer + coalesce((old.tally -> key)::integer, 0))
      from jsonb_each(excluded.tally))`;
  await tx`
    insert into private.telling_hands (player_id, other_id, kind, hand_id, month)
    select "playerId", "otherId", kind, "handId", ${month}::text::date
    from json_to_recordset(${JSON.stringify(telling)}::text::json)
      as given ("playerId" uuid, "otherId" uuid, kind text, "handId" bigint)
    where not exists (select from profiles where id in ("playerId", "otherId") and status = 'deleted')
    on conflict do nothing`;
}

/** The pairs with enough telling hands to have a signal, those with the most first. */
export async function listCandidates(sql: Sql): Promise<[string, string][]> {
  const rows = await sql<{ a: string; b: string }[]>`
    select least(player_id, other_id) as a, greatest(player_id, other_id) as b
    from private.telling_hands where month >= ${firstMonth(sql)} group by 1, 2
    having count(*) filter (where kind = 'dumping') >= ${LEAST_EVIDENCE.dumping}
      or count(*) filter (where kind = 'soft-play') >= ${LEAST_EVIDENCE['soft-play']}
    order by count(*) desc limit ${MAX_CANDIDATES}`;
  return rows.map(({ a, b }) => [a, b]);
}

/** All that the signals of these pairs rest on: their own tallies, and the totals beside them. */
export async function readTallies(sql: Sql, pairs: [string, string][]): Promise<Tallies> {
  const wanted = pairs.flatMap(([a, b]) =>
    [a, b, EVERYBODY].flatMap((player) => [a, b, EVERYBODY].map((other) => ({ player, other }))),
  );
  const rows = await sql<PairTally[]>`
    select player_id, other_id, tally from private.pair_tallies
    where month >= ${firstMonth(sql)} and (player_id, other_id) in (
      select * from json_to_recordset(${JSON.stringify(wanted)}::text::json)
        as wanted (player uuid, other uuid))`;
  const tallies = new Tallies();
  for (const row of rows) tallies.add(row);
  return tallies;
}

/** The ids of the latest hands behind a signal, by event. */
export async function listTellingHands(
  sql: Sql,
  { kind, playerId, otherId }: Omit<TellingHand, 'handId'>,
  limit: number,
): Promise<number[]> {
  const rows = await sql<{ id: number }[]>`
    select id from private.hands where id in (
      select distinct hand_id from private.telling_hands
      where kind = ${kind} and month >= ${firstMonth(sql)} and (
        (player_id, other_id) = (${playerId}::uuid, ${otherId}::uuid)
        or (kind = 'soft-play' and (player_id, other_id) = (${otherId}::uuid, ${playerId}::uuid)))
      order by hand_id desc limit ${limit})
    order by tournament_id, number`;
  return rows.map(({ id }) => id);
}

export async function deleteExpiredTallies(sql: Sql): Promise<void> {
  await sql`
    with hands as (delete from private.telling_hands where month < ${firstMonth(sql)})
    delete from private.pair_tallies where month < ${firstMonth(sql)}`;
}

export async function forgetTallies(tx: Sql, userId: string): Promise<void> {
  await lockTallies(tx);
  await tx`
    with hands as (delete from private.telling_hands where ${userId} in (player_id, other_id))
    delete from private.pair_tallies where ${userId} in (player_id, other_id)`;
}

/** The next of an event's hands, in the order of dealing. */
export function readHandsAfter(sql: Sql, event: UntalliedEvent, limit: number): Promise<HandRow[]> {
  return selectHands(
    sql,
    sql`where h.tournament_id = ${event.id} and h.number > ${event.lastHand}
      order by h.number limit ${limit}`,
  );
}
