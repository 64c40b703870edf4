/** Turning a message that is due into one delivery for each who wants it. */

import type postgres from 'postgres';
import { PERSONAL_KINDS, usualKinds, type Way } from '../../engine/messages/kinds';
import type { Sql } from '../pool';

/** Marks them addressed, so the same transaction must write their deliveries. */
export async function takeDueMessages(tx: Sql, limit: number): Promise<number[]> {
  const due = await tx<{ id: number }[]>`
    update private.messages set addressed = true
    where id = any(array(
      select id from private.messages where not addressed and due_at <= now()
      order by due_at, id limit ${limit} for no key update skip locked))
    returning id`;
  return due.map(({ id }) => id);
}

/**
 * A destination hears nothing of the demo's events or of practice, nor of what came before it was
 * added. A webhook's types speak of whole events, so it hears nothing of a single flight.
 */
export async function addressToDestinations(tx: Sql, messageIds: number[]): Promise<void> {
  await tx`
    insert into private.deliveries (message_id, channel, lane, target_id)
    select m.id, d.service, d.id::text, d.id
    from private.messages m left join tournaments t on t.id = m.tournament_id, private.destinations d
    where m.id = any(${messageIds}::bigint[]) and d.sealed_target is not null
      and (d.id::text = m.facts ->> 'destinationId'
        or (m.kind = any(d.kinds) and not d.gone and d.created_at <= m.due_at and t.demo is not true
          and t.practice is not true and (d.service <> 'webhook' or m.facts -> 'stage' is null)))
    order by m.id`;
}

export async function addressToDevices(tx: Sql, messageIds: number[]): Promise<void> {
  await tx`
    insert into private.deliveries (message_id, channel, lane, target_id, user_id)
    select who.message_id, 'push', d.host, d.id, who.user_id
    from ${audience(tx, messageIds, 'push')} who
    join private.sessions s on s.user_id = who.user_id
    join private.push_devices d on d.session_hash = s.token_hash
    order by who.message_id`;
}

/** Only for a role that may read Auth's users. */
export async function addressToMailboxes(tx: Sql, messageIds: number[]): Promise<void> {
  await tx`
    insert into private.deliveries (message_id, channel, lane, target_id, user_id)
    select who.message_id, 'email', 'email', u.id, u.id
    from ${audience(tx, messageIds, 'email')} who
    join auth.users u on u.id = who.user_id and u.email <> ''
    order by who.message_id`;
}

/** Each message with each active member who wants it by this way. */
function audience(sql: Sql, messageIds: number[], way: Way): postgres.Fragment {
  return sql`(
    with due as (
      select id, kind, tournament_id, user_ids, facts from private.messages
      where id = any(${messageIds}::bigint[]) and coalesce(only_by, ${way}) = ${way}
        and (kind = 'test' or kind = any(${PERSONAL_KINDS}::text[]))
        and (select practice from tournaments where id = tournament_id) is not true
    ), concerned as (
      select id, kind, unnest(user_ids) as user_id from due
      union
      select m.id, m.kind, e.user_id from due m join tournament_entries e using (tournament_id)
      where m.user_ids is null and case
        when m.kind = 'started' then e.status = 'playing'
        when m.kind in ('results', 'cancelled', 'moved') then e.status not in ('withdrawn', 'removed')
        when m.facts ->> 'stage' = 'final-day' then e.status in ('qualified', 'playing')
        when m.facts ->> 'stage' = 'round' then e.status = 'playing'
        else e.status in ('waiting', 'playing')
          and coalesce(e.flight, 1) = coalesce((m.facts -> 'number')::integer, 1) end
      union
      select m.id, m.kind, w.user_id from due m join private.waiting_places w using (tournament_id)
      where m.kind in ('cancelled', 'moved') and m.user_ids is null and w.refusal is null
    )
    select m.id as message_id, p.id as user_id
    from concerned m join profiles p on p.id = m.user_id and p.status = 'active' and not p.is_bot
    left join private.message_choices c on c.user_id = p.id and c.way = ${way} and c.kind = m.kind
    where m.kind = 'test' or coalesce(c.wanted, m.kind = any(${usualKinds(way)}::text[])))`;
}
