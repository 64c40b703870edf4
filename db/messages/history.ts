import type { Channel, MessageKind } from '../../engine/messages/kinds';
import type { DeliveryProblem, DeliveryStatus } from '../../engine/messages/problem';
import type { Sql } from '../pool';

export const KEPT_DAYS = 14;
const PRUNED_AT_ONCE = 2000;
const SHOWN = 6;
const PROBLEMS_SHOWN = 3;
const SEARCHED = 1000;

export interface PastDelivery {
  id: number;
  kind: MessageKind;
  tournamentName: string | null;
  memberName: string | null;
  status: DeliveryStatus;
  attempts: number;
  problem: DeliveryProblem | null;
  /** Milliseconds since 1970. */
  changedAt: number;
  nextAt: number;
}

/** Newest first: the last few, and the last few that went wrong, which a crowd would hide. */
export async function listLastDeliveries(
  sql: Sql,
  channel: Channel,
  targetId: string | null = null,
): Promise<PastDelivery[]> {
  type Times = 'changedAt' | 'nextAt';
  const rows = await sql<(Omit<PastDelivery, Times> & Record<Times, Date>)[]>`
    with recent as (
      select * from private.deliveries
      where channel = ${channel} and target_id = coalesce(${targetId}, target_id)
      order by id desc limit ${SEARCHED}
    ), shown as (
      (select * from recent order by id desc limit ${SHOWN})
      union
      (select * from recent where problem is not null and status <> 'dropped'
        order by id desc limit ${PROBLEMS_SHOWN})
    )
    select d.id, m.kind, t.name as tournament_name, p.display_name as member_name, d.status,
      d.attempts, d.problem, d.changed_at, greatest(d.next_at, s.until) as next_at
    from shown d join private.messages m on m.id = d.message_id
    left join tournaments t on t.id = m.tournament_id
    -- The admin who reads this may be the one who was reported.
    left join profiles p on p.id = d.user_id and m.kind <> 'report-answered'
    left join private.send_pauses s on s.target_id = d.target_id
    order by d.id desc`;
  return rows.map((row) => ({
    ...row,
    changedAt: row.changedAt.getTime(),
    nextAt: row.nextAt.getTime(),
  }));
}

/** A little at a time. A message goes in the run after its last delivery. */
export async function pruneMessages(sql: Sql): Promise<void> {
  await sql`
    with old as (
      select id from private.messages where stale_at < now() - make_interval(days => ${KEPT_DAYS})
      order by stale_at limit ${PRUNED_AT_ONCE}
    ), delivered as (
      delete from private.deliveries where id = any(array(
        select id from private.deliveries where message_id in (select id from old)
        limit ${PRUNED_AT_ONCE}))
    ), rested as (
      delete from private.send_pauses where until < now()
    )
    delete from private.messages m
    where id in (select id from old)
      and not exists (select from private.deliveries where message_id = m.id)`;
}
