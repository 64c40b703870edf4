import type { Sql } from '../pool';

export async function lockDemo(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(hashtext('shuffleup demo'))`;
}

/** For each type that the demo has made: how many, and whether one is still going. */
export function countDemoEvents(
  sql: Sql,
): Promise<{ type: string; made: number; going: boolean }[]> {
  // An MTT that fell overdue while the room was off waits for an admin, so it is not going.
  return sql<{ type: string; made: number; going: boolean }[]>`
    select type, count(*) as made, bool_or(ended_at is null and not overdue
      and (type = 'MTT' or (status = 'registering' and current_players < max_players))) as going
    from tournaments where demo group by type`;
}

export async function markDemo(tx: Sql, id: string): Promise<void> {
  await tx`update tournaments set demo = true where id = ${id}`;
}
