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

/** A destination hears nothing of the demo's events, nor of what came before it was added. */
export async function addressToDestinations(tx: Sql, messageIds: number[]): Promise<void> {
  await tx`
    insert into private.deliveries (message_id, channel, lane, target_id)
    select m.id, d.service, d.id::text, d.id
    from private.messages m left join tournaments t on t.id = m.tournament_id, private.destinations d
    where m.id = any(${messageIds}::bigint[]) and d.sealed_target is not null
      and (d.id::text = m.facts ->> 'destinationId'
        or (m.kind = any(d.kinds) and not d.gone and d.created_at <= m.due_at and t.demo is not true))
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
    select m.id as message_id, p.id as user_id
    from private.messages m
    cross join lateral (
      select unnest(m.user_ids) as id
      union
      select user_id from tournament_entries
      where m.user_ids is null and tournament_id = m.tournament_id and case
        when m.kind = 'started' then status = 'playing'
        when m.kind in ('results', 'cancelled') then status not in ('withdrawn', 'removed')
        else status in ('waiting', 'playing') end
      union
      select user_id from private.waiting_places
      where m.kind = 'cancelled' and tournament_id = m.tournament_id and refusal is null
    ) concerned
    join profiles p on p.id = concerned.id and p.status = 'active' and not p.is_bot
    left join private.message_choices c on c.user_id = p.id and c.way = ${way} and c.kind = m.kind
    where m.id = any(${messageIds}::bigint[]) and coalesce(m.only_by, ${way}) = ${way}
      and (m.kind = 'test' or m.kind = any(${PERSONAL_KINDS}::text[]))
      and (m.kind = 'test' or coalesce(c.wanted, m.kind = any(${usualKinds(way)}::text[]))))`;
}
