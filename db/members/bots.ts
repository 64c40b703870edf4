import { nickname } from '../../engine/bots/nickname';
import { must } from '../../engine/invariant';
import { nameKey } from '../../engine/members/names';
import type { Sql } from '../pool';
import { takenKeys } from './profiles';

/** Bots that are not in this event, idle ones first. More are made if the house has too few. */
export async function hireBots(tx: Sql, tournamentId: string, count: number): Promise<string[]> {
  const spare = await tx<{ id: string }[]>`
    with busy as materialized (
      select r.user_id, bool_or(t.id = ${tournamentId}) as here
      from tournaments t join tournament_registrations r on r.tournament_id = t.id
      where t.ended_at is null group by r.user_id
    )
    select p.id from profiles p left join busy on busy.user_id = p.id
    where p.is_bot and busy.here is not true
    order by busy.user_id is not null, random() limit ${count}`;
  const ids = spare.map((bot) => bot.id);

  const [house] = await tx<{ bots: number }[]>`select count(*) as bots from profiles where is_bot`;
  for (let index = must(house).bots; ids.length < count;) {
    const names = Array.from({ length: count - ids.length }, () => nickname(index++));
    for (const id of await makeBots(tx, names)) ids.push(id);
  }
  return ids;
}

/** Skips a name that a member has taken. */
async function makeBots(tx: Sql, names: string[]): Promise<string[]> {
  const wanted = names.map((name) => ({ name, key: nameKey(name) }));
  const taken = await takenKeys(
    tx,
    wanted.map(({ key }) => key),
  );
  const made = await tx<{ id: string }[]>`
    insert into profiles (id, display_name, name_key, is_bot)
    select gen_random_uuid(), name, key, true
    from jsonb_to_recordset(${tx.json(wanted.filter(({ key }) => !taken.has(key)))})
      as bot (name text, key text)
    on conflict do nothing returning id`;
  return made.map((bot) => bot.id);
}
