import type { Sql } from '../pool';

const EVENTS_COMPARED = 5;
const EVENTS_SEARCHED = 60;

/** The middle field of the latest events of this one's name or, with none, of its type. */
export async function findUsualTurnout(
  sql: Sql,
  { name, type }: { name: string; type: string },
): Promise<{ entries: number; sameName: boolean } | null> {
  const rows = await sql<{ entries: number; sameName: boolean }[]>`
    select current_players as entries, name = ${name} as same_name from (
      select * from tournaments where ended_at is not null
      order by ended_at desc, id desc limit ${EVENTS_SEARCHED}) latest
    where status = 'completed' and type = ${type} and not practice
    order by same_name desc, ended_at desc limit ${EVENTS_COMPARED}`;
  const alike = rows.filter(({ sameName }) => sameName === rows[0]?.sameName);
  return alike.sort((a, b) => a.entries - b.entries)[Math.floor(alike.length / 2)] ?? null;
}
