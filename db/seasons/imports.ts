import { randomUUID } from 'node:crypto';
import { FORMER_MEMBER } from '../../engine/members/names';
import { must } from '../../engine/invariant';
import type { NightLabel, PlayedNight, SheetEntry, SheetNight } from '../../engine/seasons/nights';
import type { Sql } from '../pool';
import { isId } from '../text';
import { NIGHT_COUNTS, WITH_SCORED_EVENTS } from './counting';

export interface Person {
  id: string;
  name: string;
  guest: boolean;
  /** The names of the guests whose results they were given. */
  formerNames: string[];
}

export interface StoredNight extends NightLabel {
  id: string;
  importId: string;
  entries: number;
  multiplier: number;
  /** False while the season's dates leave it out. */
  counts: boolean;
  winners: string[];
}

export interface ResultImport {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  nights: number;
  results: number;
}

export type NewNight = Omit<SheetNight, 'results'> & {
  results: (SheetEntry & { playerId: string })[];
};

/** Everybody who can have a result: the members, and then the guests. */
export async function listPeople(sql: Sql): Promise<Person[]> {
  const rows = await sql<Person[]>`
    select p.id, p.display_name as name, p.status = 'guest' as guest,
      to_json(array(
        select g.display_name from private.given_guests join profiles g on g.id = guest_id
        where member_id = p.id)) as former_names
    from profiles p where p.status in ('active', 'suspended', 'guest') and not p.is_bot
    order by p.status = 'guest', p.name_key`;
  return [...rows];
}

/** Every imported night of the season, and its own events on these days. */
export async function listPlayedNights(
  sql: Sql,
  seasonId: string,
  days: string[],
): Promise<PlayedNight[]> {
  const rows = await sql<PlayedNight[]>`
    select n.name, to_char(n.day, 'YYYY-MM-DD') as day, n.entries, n.points_multiplier::float8 as multiplier,
      to_json(array(
        select json_build_object('playerId', user_id, 'place', place, 'knockouts', knockouts,
          'givenPoints', given_points)
        from private.imported_entries where night_id = n.id)) as places
    from private.imported_nights n where n.season_id = ${seasonId}
    union all
    select e.name, e.day, null, null,
      to_json(array(
        select json_build_object('playerId', user_id, 'place', finish_position)
        from tournament_entries where tournament_id = e.id and finish_position is not null))
    from private.seasons s ${sql.unsafe(WITH_SCORED_EVENTS)}
    where s.id = ${seasonId} and not e.imported and e.day = any(${days}::text[])`;
  return [...rows];
}

export async function insertResultImport(
  tx: Sql,
  seasonId: string,
  nights: NewNight[],
): Promise<string> {
  const [made] = await tx<{ id: string }[]>`
    insert into private.result_imports (season_id) values (${seasonId}) returning id`;
  const importId = must(made).id;
  const rows = nights.map((night, index) => ({ ...night, id: randomUUID(), index }));
  const entries = rows.flatMap(({ id, results }) =>
    results.map((result, index) => ({ ...result, id, index })),
  );
  await tx`
    insert into private.imported_nights
      (id, season_id, import_id, name, day, position, entries, points_multiplier)
    select id, ${seasonId}, ${importId}, name, day,
      index + (select coalesce(max(position), 0) + 1 from private.imported_nights where season_id = ${seasonId}),
      entries, multiplier
    from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as night (id uuid, name text, day date, index integer, entries integer, multiplier numeric)`;
  await tx`
    insert into private.imported_entries (season_id, night_id, position, user_id, place, knockouts, given_points)
    select ${seasonId}, * from json_to_recordset(${JSON.stringify(entries)}::text::json) as entry (
      id uuid, index integer, "playerId" uuid, place integer, knockouts integer, "givenPoints" bigint)`;
  return importId;
}

/** Newest first. */
export async function listResultImports(sql: Sql, seasonId: string): Promise<ResultImport[]> {
  const rows = await sql<(Omit<ResultImport, 'at'> & { at: Date })[]>`
    select i.id, i.created_at as at, count(distinct n.id) as nights, count(*) as results
    from private.result_imports i join private.imported_nights n on n.import_id = i.id
    join private.imported_entries e on e.night_id = n.id
    where i.season_id = ${seasonId} group by i.id order by i.created_at desc, i.id`;
  return rows.map((row) => ({ ...row, at: row.at.getTime() }));
}

/** Latest first. */
export async function listImportedNights(sql: Sql, seasonId: string): Promise<StoredNight[]> {
  const rows = await sql<StoredNight[]>`
    select n.id, n.import_id, n.name, to_char(n.day, 'YYYY-MM-DD') as day, n.entries,
      n.points_multiplier::float8 as multiplier, ${sql.unsafe(NIGHT_COUNTS)} as counts,
      to_json(array(
        select p.display_name from private.imported_entries e join profiles p on p.id = e.user_id
        where e.night_id = n.id and e.place = 1 order by e.position limit 4)) as winners
    from private.seasons s join private.imported_nights n on n.season_id = s.id
    where s.id = ${seasonId} order by n.day desc nulls last, n.position desc`;
  return [...rows];
}

/** Returns the number of its nights. It locks the guests who had results in them. */
export async function dropResultImport(
  tx: Sql,
  seasonId: string,
  importId: string,
): Promise<{ nights: number; guestIds: string[] }> {
  if (!isId(importId)) return { nights: 0, guestIds: [] };
  const guests = await tx<{ id: string }[]>`
    select id from profiles where status = 'guest' and id in (
      select e.user_id from private.imported_entries e join private.imported_nights n on n.id = e.night_id
      where n.import_id = ${importId})
    order by id for no key update`;
  const nights = await tx`
    delete from private.imported_nights where import_id = ${importId} and season_id = ${seasonId}`;
  await tx`delete from private.result_imports where id = ${importId} and season_id = ${seasonId}`;
  return { nights: nights.count, guestIds: guests.map(({ id }) => id) };
}

/** Of these guests, those who are left with no result and no event are erased. */
export async function eraseIdleGuests(tx: Sql, guestIds: string[]): Promise<void> {
  await tx`
    update profiles p set status = 'deleted', name_key = id::text, display_name = ${FORMER_MEMBER}
    where id = any(${guestIds}::uuid[]) and status = 'guest'
      and not exists (select from private.imported_entries where user_id = p.id)
      and not exists (select from private.season_standings where user_id = p.id)
      and not exists (select from tournament_entries where user_id = p.id)`;
}
