/** Claiming deliveries in order to send them, and recording what became of them. */

import type postgres from 'postgres';
import type { Channel, MessageFacts, MessageKind } from '../../engine/messages/kinds';
import type { DeliveryProblem, DeliveryStatus } from '../../engine/messages/problem';
import type { Sql } from '../pool';

export interface Message {
  id: number;
  publicId: string;
  kind: MessageKind;
  tournamentId: string | null;
  facts: MessageFacts;
  dueAt: Date;
  staleAt: Date;
}

export interface Delivery {
  id: number;
  messageId: number;
  channel: Channel;
  targetId: string;
  userId: string | null;
  /** This one included. */
  attempts: number;
  /** The destination's address or the device's subscription. Null if it has been removed. */
  sealed: Buffer | null;
  /** False if, since it was addressed, its member or its destination has stopped taking it. */
  wanted: boolean;
}

export interface Lane {
  lane: string;
  channel: Channel;
}

function isDue(sql: Sql): postgres.Fragment {
  return sql`
    status = 'waiting' and next_at <= now()
    and not exists (
      select from private.send_pauses where target_id = deliveries.target_id and until > now())`;
}

/**
 * All that an idle worker asks. It steps from lane to lane in the index, so a long line costs no
 * more than a short one. While the room is held there is nothing to do.
 */
export async function findWork(sql: Sql): Promise<{ unaddressed: boolean; lanes: Lane[] }> {
  const [work] = await sql<{ unaddressed: boolean; lanes: Lane[] }[]>`
    with recursive open (name) as (
      select min(lane) from private.deliveries where status = 'waiting'
      union all
      select (select min(lane) from private.deliveries where status = 'waiting' and lane > name)
      from open where name is not null
    )
    select exists (select from private.messages where not addressed and due_at <= now())
        as unaddressed,
      (select coalesce(json_agg(due), '[]') from open, lateral (
        select lane, channel from private.deliveries where lane = name and ${isDue(sql)}
        order by next_at limit 1) due) as lanes
    where not exists (select from private.message_hold)`;
  return work ?? { unaddressed: false, lanes: [] };
}

/** No other worker takes them for `leaseMs`. After that this one is taken to have died. */
export function claimDeliveries(
  sql: Sql,
  lane: string,
  limit: number,
  leaseMs: number,
): Promise<Delivery[]> {
  return sql<Delivery[]>`
    with claimed as (
      update private.deliveries
      set attempts = attempts + 1, next_at = now() + ${leaseMs}::integer * interval '1 millisecond'
      where id = any(array(
        select id from private.deliveries where lane = ${lane} and ${isDue(sql)}
        order by next_at, id limit ${limit} for no key update skip locked))
      returning *
    )
    select c.id, c.message_id, c.channel, c.target_id, c.user_id, c.attempts,
      coalesce(d.sealed_target, v.sealed_subscription) as sealed,
      m.kind = 'test' or case
        when c.user_id is null then coalesce(m.kind = any(d.kinds) and not d.gone, false)
        else exists (select from profiles where id = c.user_id and status = 'active')
          and private.account_is_open(c.user_id)
          and not exists (
            select from private.message_choices
            where user_id = c.user_id and way = c.channel and kind = m.kind and not wanted)
      end as wanted
    from claimed c join private.messages m on m.id = c.message_id
    left join private.destinations d on d.id = c.target_id
    left join private.push_devices v on v.id = c.target_id
    order by c.id`;
}

export function readMessages(sql: Sql, ids: number[]): Promise<Message[]> {
  return sql<Message[]>`
    select id, public_id, kind, tournament_id, facts, due_at, stale_at
    from private.messages where id = any(${ids}::bigint[])`;
}

export interface Settled extends Pick<Delivery, 'id' | 'attempts'> {
  status: DeliveryStatus;
  problem?: DeliveryProblem;
  /** Until the next attempt, for one that is still waiting. */
  waitMs?: number;
  /** For how long its service wants nothing at all for the same target. */
  pauseMs?: number;
}

/** A worker that stalled past its lease changes nothing: the count of attempts has moved on. */
export async function settleDeliveries(sql: Sql, settled: Settled[]): Promise<void> {
  await sql`
    with changed as (
      update private.deliveries d
      set status = s.status, problem = s.problem, changed_at = now(),
        next_at = now() + coalesce(s."waitMs", 0) * interval '1 millisecond'
      from json_to_recordset(${JSON.stringify(settled)}::text::json) as s (
        id bigint, attempts smallint, status text, problem jsonb, "waitMs" bigint, "pauseMs" bigint)
      where d.id = s.id and d.attempts = s.attempts
      returning d.target_id, s."pauseMs" as pause_ms
    )
    insert into private.send_pauses (target_id, until)
    select target_id, now() + max(pause_ms) * interval '1 millisecond'
    from changed where pause_ms > 0 group by target_id
    on conflict (target_id) do update set until = greatest(send_pauses.until, excluded.until)`;
}
