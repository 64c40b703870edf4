/** A guest is a profile with the status `guest`: a name that has results, and no account or wallet. */
import { keysOf, nameKey, RESERVED_KEYS, type Name } from '../../engine/members/names';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing, isId } from '../text';

export interface Guest {
  id: string;
  name: string;
}

export interface ListedGuest extends Guest {
  events: number;
  /** A member who has signed up under the same name. */
  namesake: Guest | null;
}

/** Keeps a guest's name unique among the guests, and free for an account. */
const PREFIX = 'guest:';

/** Holds the guest until the transaction ends, so that their results are not given away meanwhile. */
export async function lockGuest(tx: Sql, id: string): Promise<Guest | null> {
  if (!isId(id)) return null;
  const [guest] = await tx<Guest[]>`
    select id, display_name as name from profiles
    where id = ${id} and status = 'guest' for no key update`;
  return guest ?? null;
}

/** The guest with this name, or one that looks like it. */
export async function findGuestNamed(sql: Sql, { key }: Name): Promise<Guest | null> {
  const [guest] = await sql<Guest[]>`
    select id, display_name as name from profiles where name_key = ${PREFIX + key}`;
  return guest ?? null;
}

/** Whether a member, a bot or the room itself has the name. Somebody imported may be this guest. */
export async function isNameOfAccount(sql: Sql, name: Name): Promise<boolean> {
  const keys = keysOf(name);
  if (keys.some((key) => RESERVED_KEYS.includes(key))) return true;
  const found = await sql`
    select from profiles where name_key = any(${keys}) or look_key = any(${keys})`;
  return found.length > 0;
}

/** Does nothing if another has just added them. */
export async function insertGuest(tx: Sql, { name, key }: Name): Promise<void> {
  await tx`
    insert into profiles (id, display_name, name_key, status, had_account)
    values (gen_random_uuid(), ${name}, ${PREFIX + key}, 'guest', false)
    on conflict do nothing`;
}

export async function setGuestName(tx: Sql, id: string, { name, key }: Name): Promise<void> {
  await tx`update profiles set display_name = ${name}, name_key = ${PREFIX + key} where id = ${id}`;
}

/** By name. */
export async function listGuests(
  sql: Sql,
  query: PageRequest & { search?: string } = {},
): Promise<Page<ListedGuest>> {
  const { cursor, limit } = pageBounds(query);
  const offset = cursor ?? 0;
  const rows = await sql<ListedGuest[]>`
    select g.id, g.display_name as name,
      (select count(*) from tournament_registrations where user_id = g.id)
        + (select count(distinct night_id) from private.imported_entries where user_id = g.id) as events,
      (select json_build_object('id', m.id, 'name', m.display_name) from profiles m
        where m.name_key = substr(g.name_key, ${PREFIX.length + 1}::integer)
          and m.status = 'active' and not m.is_bot) as namesake
    from profiles g
    where g.status = 'guest' and g.name_key like ${PREFIX + containing(nameKey(query.search ?? ''))}
    order by g.name_key limit ${limit + 1} offset ${offset}`;
  return toPage([...rows], limit, () => offset + limit);
}

export interface DoorName extends Guest {
  guest: boolean;
}

/** The members and guests who could be checked in, by name, with an exact match first. */
export async function searchDoorNames(
  sql: Sql,
  search: string,
  limit: number,
): Promise<DoorName[]> {
  const rows = await sql<DoorName[]>`
    select id, display_name as name, status = 'guest' as guest from profiles
    where status in ('active', 'guest') and not is_bot
      and replace(name_key, ${PREFIX}, '') like ${containing(nameKey(search))}
    order by lower(display_name) <> lower(${search}), lower(display_name), id limit ${limit}`;
  return [...rows];
}
