import type { Persona } from '../../engine/bots/persona';
import { must } from '../../engine/invariant';
import type { Sql } from '../pool';

export async function lockPractice(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(hashtext('shuffleup practice'))`;
}

export async function markPractice(tx: Sql, id: string): Promise<void> {
  await tx`update tournaments set practice = true where id = ${id}`;
}

export async function countOpenPractice(sql: Sql): Promise<number> {
  const [row] = await sql<{ games: number }[]>`
    select count(*) as games from tournaments where ended_at is null and practice`;
  return must(row).games;
}

/** The member's games that have not ended, each with how their own entry stands. */
export async function listOpenPractice(
  sql: Sql,
  userId: string,
): Promise<{ id: string; status: string }[]> {
  const rows = await sql<{ id: string; status: string }[]>`
    select t.id, e.status
    from tournaments t join tournament_entries e on e.tournament_id = t.id
    where t.ended_at is null and t.practice and e.user_id = ${userId}`;
  return [...rows];
}

export async function setPersonas(tx: Sql, entries: (Persona & { id: string })[]): Promise<void> {
  await tx`
    update tournament_entries e set bot_level = given.level, bot_style = given.style
    from json_to_recordset(${JSON.stringify(entries)}::text::json)
      as given (id uuid, level text, style text)
    where e.id = given.id`;
}

/** How a bot was told to play in this event. Null for the usual bot, and for a member. */
export async function findPersona(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<Persona | null> {
  const [persona] = await sql<Persona[]>`
    select e.bot_level as level, e.bot_style as style
    from tournament_registrations r join tournament_entries e on e.registration_id = r.id
    where r.tournament_id = ${tournamentId} and r.user_id = ${userId}
      and e.bot_level is not null and e.bot_style is not null
    order by e.entry_order desc limit 1`;
  return persona ?? null;
}
