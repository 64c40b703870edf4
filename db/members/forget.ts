import { FORMER_MEMBER } from '../../engine/members/names';
import type { FeedEvent } from '../../engine/tournament/feed';
import { withNames } from '../../engine/tournament/floor/notes';
import type { Sql } from '../pool';

/**
 * Erases the copies of a closed account's names. The feed has them because the Data API and
 * Realtime publish its rows as they are stored.
 */
export async function forgetNames(tx: Sql, userId: string): Promise<void> {
  await tx`
    with guests as (
      update profiles set display_name = ${FORMER_MEMBER}
      where id in (select guest_id from private.given_guests where member_id = ${userId})
      returning id
    )
    delete from private.logged_names where user_id = any(array(select id from guests) || ${userId}::uuid)`;
  const items = await tx<{ id: string; number: number; data: FeedEvent }[]>`
    select tournament_id as id, number, data from tournament_events
    where strpos(data::text, ${userId}) > 0 and tournament_id in (
      select tournament_id from tournament_entries where user_id = ${userId}
      union select tournament_id from private.admin_acts where admin_id = ${userId})`;
  const changed = items.map((item) => ({
    ...item,
    data: withNames(item.data, { [userId]: FORMER_MEMBER }),
  }));
  await tx`
    update tournament_events e set data = changed.data
    from json_to_recordset(${JSON.stringify(changed)}::text::json)
      as changed (id uuid, number integer, data jsonb)
    where e.tournament_id = changed.id and e.number = changed.number`;
  // The API keeps its answer to an approval, in case the request is sent again.
  await tx`
    update private.idempotency_keys
    set answer = (answer::jsonb || jsonb_build_object('name', ${FORMER_MEMBER}::text))::json
    where answer ->> 'id' = ${userId} and answer ->> 'name' is not null`;
  // And to a change of many members' credits. As text, so that all else in it stays as it was.
  await tx`
    update private.idempotency_keys
    set answer = regexp_replace(answer::text,
      '("member_id":"' || ${userId} || '","name":)"([^"\\\\]|\\\\.)*"',
      '\\1' || to_json(${FORMER_MEMBER}::text))::json
    where strpos(answer::text, '"member_id":"' || ${userId} || '","name":') > 0`;
}
