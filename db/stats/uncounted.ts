/**
 * Which hands have yet to be counted. A commit writes nothing for this. Ids are drawn before their
 * transactions commit, and so out of order, which is why passing over an id leaves a range behind.
 */

import type { HandToCount } from '../../engine/stats/count-batch';
import type { RecordColumns } from '../hands/format/unpack';
import type { Sql } from '../pool';

const NO_END = Number.MAX_SAFE_INTEGER;

/** One writer at a time, also against a member's rows being erased. */
export async function lockFigures(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(hashtext('shuffleup figures'))`;
}

export async function hasBegunCounting(sql: Sql): Promise<boolean> {
  return (await sql`select from private.uncounted_hands limit 1`).length > 0;
}

/** Old hands get a range of their own, so that new ones never wait behind them. */
export async function beginCounting(tx: Sql): Promise<void> {
  await tx`
    insert into private.uncounted_hands (first_id, last_id)
    select first_id, last_id
    from (select coalesce(max(id), 0) as latest from private.hands) hands,
      lateral (values (0, latest), (latest + 1, ${NO_END}::bigint)) ranges (first_id, last_id)
    where not exists (select from private.uncounted_hands)`;
}

export interface UncountedHand extends Omit<HandToCount, 'record'>, RecordColumns {
  /** A hand among bots alone is passed over. */
  hasMember: boolean;
}

export async function findUncounted(sql: Sql, limit: number): Promise<UncountedHand[]> {
  const rows = await sql<UncountedHand[]>`
    select h.id, h.tournament_id, h.record, h.packed, h.user_ids, h.entry_ids,
      (select practice from tournaments where id = h.tournament_id) as practice,
      (select bool_or(not (select is_bot from profiles where id = player))
        from unnest(h.user_ids) player) as has_member
    from (
      select due.* from private.uncounted_hands u cross join lateral (
        select id, tournament_id, record, packed, user_ids, entry_ids from private.hands
        where id between u.first_id and u.last_id order by id limit ${limit}
      ) due
      order by u.first_id desc, due.id limit ${limit}
    ) h`;
  return [...rows];
}

/** Cuts the ids out of their ranges, and says how many of them were in one. */
export async function markCounted(tx: Sql, ids: number[]): Promise<number> {
  const hit = await tx<{ firstId: number; lastId: number }[]>`
    delete from private.uncounted_hands
    where exists (select from unnest(${ids}::bigint[]) id where id between first_id and last_id)
    returning first_id, last_id`;
  const rising = ids.toSorted((a, b) => a - b);
  let marked = 0;
  const left = hit.flatMap(({ firstId, lastId }) => {
    const cuts = rising.filter((id) => id >= firstId && id <= lastId);
    marked += cuts.length;
    return [firstId - 1, ...cuts]
      .map((cut, index) => ({ first: cut + 1, last: (cuts[index] ?? lastId + 1) - 1 }))
      .filter(({ first, last }) => first <= last);
  });
  await tx`
    insert into private.uncounted_hands (first_id, last_id)
    select first, last from json_to_recordset(${JSON.stringify(left)}::text::json)
      as piece (first bigint, last bigint)`;
  return marked;
}

/** No transaction lasts an hour, so an id that is still missing by then was rolled back. */
export async function dropSpentRanges(tx: Sql): Promise<void> {
  await tx`
    delete from private.uncounted_hands u
    where last_id < ${NO_END} and found_at < now() - interval '1 hour'
      and (select min(id) from private.hands where id between u.first_id and u.last_id) is null`;
}

/** Whether hands that ended over a minute ago are waiting, as they are after an upgrade. */
export async function isCatchingUp(sql: Sql): Promise<boolean> {
  const rows = await sql`
    select from private.uncounted_hands u
    where (select ended_at from private.hands where id between u.first_id and u.last_id
      order by id limit 1) < now() - interval '1 minute'
    limit 1`;
  return rows.length > 0;
}
