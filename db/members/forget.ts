/** Takes a member's names out of the records that copied them. */
import type { Sql } from '../pool';
import { FORMER_MEMBER } from './names';

/** `name` is the member's last one. */
export async function forgetNames(tx: Sql, userId: string, name: string): Promise<void> {
  const former = await tx<{ name: string }[]>`
    delete from private.former_names where user_id = ${userId} returning name`;
  const names = [name, ...former.map((row) => row.name)];
  await forgetInHands(tx, userId);
  await forgetInFeeds(tx, userId);
  await forgetInFloorNotes(tx, userId, names);
  await forgetInLog(tx, userId, names);
  // The API keeps its answer to an approval, in case the request is sent again.
  await tx`
    update private.idempotency_keys
    set answer = (answer::jsonb || jsonb_build_object('name', ${FORMER_MEMBER}::text))::json
    where answer ->> 'id' = ${userId} and answer ->> 'name' is not null`;
}

async function forgetInHands(tx: Sql, userId: string): Promise<void> {
  await tx`
    update private.hands set record = jsonb_set(record::jsonb,
      array['players', (array_position(user_ids, ${userId}::uuid) - 1)::text, 'name'],
      to_jsonb(${FORMER_MEMBER}::text))::json
    where ${userId} = any(user_ids) and private.hand_keys(tournament_id, user_ids) && array(
      select unnest(private.hand_keys(tournament_id, array[user_id]))
      from tournament_registrations where user_id = ${userId})`;
  await tx`
    update private.void_hands set record = jsonb_set(record::jsonb, '{players}', (
      select jsonb_agg(case player ->> 'playerId' when ${userId}
        then player || jsonb_build_object('name', ${FORMER_MEMBER}::text) else player end order by nth)
      from jsonb_array_elements(record::jsonb -> 'players') with ordinality as seated (player, nth)))::json
    where strpos(record::text, ${userId}) > 0 and tournament_id in (
      select tournament_id from tournament_registrations where user_id = ${userId})`;
}

/** Wherever an item refers to the player, so that a new kind of item needs nothing here. */
async function forgetInFeeds(tx: Sql, userId: string): Promise<void> {
  const items = await tx<{ id: string; number: number; data: string }[]>`
    select tournament_id as id, number, data::text from tournament_events
    where tournament_id in (select tournament_id from tournament_entries where user_id = ${userId})
      and strpos(data::text, ${userId}) > 0`;
  const unnamed = (_key: string, value: unknown): unknown =>
    typeof value === 'object' &&
    value &&
    'name' in value &&
    'playerId' in value &&
    value.playerId === userId
      ? { ...value, name: FORMER_MEMBER }
      : value;
  const changed = items.map((item) => ({
    ...item,
    data: JSON.parse(item.data, unnamed) as unknown,
  }));
  await tx`
    update tournament_events e set data = changed.data
    from json_to_recordset(${JSON.stringify(changed)}::text::json)
      as changed (id uuid, number integer, data jsonb)
    where e.tournament_id = changed.id and e.number = changed.number`;
}

/** These hold no id: only the staff's name, and a verb before the player's, as "muted Ada". */
async function forgetInFloorNotes(tx: Sql, userId: string, names: string[]): Promise<void> {
  await tx`
    update tournament_events set data = data || jsonb_build_object('by', ${FORMER_MEMBER}::text)
    where type in ('admin-act', 'announcement') and data ->> 'by' = any(${names})
      and tournament_id in (select tournament_id from private.admin_acts where admin_id = ${userId})`;
  await tx`
    update tournament_events set data = data || jsonb_build_object('text',
      split_part(data ->> 'text', ' ', 1) || ' ' || ${FORMER_MEMBER}::text)
    where type = 'admin-act' and substring(data ->> 'text' from '^[^ ]+ (.*)$') = any(${names})
      and tournament_id in (select tournament_id from tournament_entries where user_id = ${userId})`;
}

async function forgetInLog(tx: Sql, userId: string, names: string[]): Promise<void> {
  // Before an imported member has joined, the log has no id for them.
  const claims = names.map((name) => `made a new claim link for ${name}`);
  const acts = await tx<{ id: number; text: string }[]>`
    select id, text from private.admin_acts where member_id = ${userId} or text = any(${claims})`;
  const anyName = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
  const asWord = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyName})(?![\\p{L}\\p{N}])`, 'gu');
  const changed = acts.map(({ id, text }) => ({ id, text: text.replace(asWord, FORMER_MEMBER) }));

  await tx`select set_config('shuffleup.forgetting', 'on', true)`;
  await tx`
    update private.admin_acts a set text = changed.text
    from json_to_recordset(${JSON.stringify(changed)}::text::json) as changed (id bigint, text text)
    where a.id = changed.id`;
  await tx`select set_config('shuffleup.forgetting', 'off', true)`;
}
