import type { Sql } from '../pool';
import { containing } from '../text';

export interface NamedMember {
  id: string;
  name: string;
}

export const MEMBER_SEARCH_LIMIT = 30;

export async function mutedAmong(sql: Sql, ids: string[]): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select id from profiles where muted and id = any(${ids}::uuid[])`;
  return rows.map(({ id }) => id);
}

/** With `notIn`, it leaves out those who hold a place in that event just now. */
export async function searchMembers(
  sql: Sql,
  search: string,
  notIn: string | null,
): Promise<NamedMember[]> {
  const rows = await sql<NamedMember[]>`
    select id, display_name as name from profiles p
    where status = 'active' and not is_bot and display_name ilike ${containing(search)}
      and not exists (
        select from tournament_entries
        where tournament_id = ${notIn} and user_id = p.id and status in ('waiting', 'playing'))
    order by lower(display_name) <> lower(${search}), name_key limit ${MEMBER_SEARCH_LIMIT}`;
  return [...rows];
}

export async function namesOf(sql: Sql, ids: string[]): Promise<NamedMember[]> {
  const rows = await sql<NamedMember[]>`
    select id, display_name as name from profiles where id = any(${ids}::uuid[]) order by name_key`;
  return [...rows];
}
