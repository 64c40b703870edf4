import type { Sql } from './pool';

export async function hasMembers(sql: Sql): Promise<boolean> {
  return (await sql`select from public.profiles where not is_bot limit 1`).length > 0;
}

export async function countInPlay(sql: Sql): Promise<number> {
  const events = await sql`
    select from public.tournaments where status in ('running', 'final_table') and ended_at is null`;
  return events.length;
}
