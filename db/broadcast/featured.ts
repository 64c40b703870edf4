import type { Sql } from '../pool';

export interface Featuring {
  /** The staff's choice, if that table is still open. */
  chosen: number | null;
  tables: { number: number; players: number }[];
}

export async function readFeaturing(sql: Sql, tournamentId: string): Promise<Featuring> {
  const rows = await sql<{ number: number; players: number; chosen: boolean }[]>`
    select b.table_number as number, jsonb_array_length(b.players) as players,
      f.table_number is not null as chosen
    from tournament_tables b left join private.featured_tables f using (tournament_id, table_number)
    where b.tournament_id = ${tournamentId} and b.status <> 'closed' order by b.table_number`;
  return {
    chosen: rows.find(({ chosen }) => chosen)?.number ?? null,
    tables: rows.map(({ number, players }) => ({ number, players })),
  };
}

/** Null leaves the choice to the room. */
export async function setFeatured(
  tx: Sql,
  tournamentId: string,
  table: number | null,
): Promise<void> {
  await tx`delete from private.featured_tables where tournament_id = ${tournamentId}`;
  if (table === null) return;
  await tx`
    insert into private.featured_tables (tournament_id, table_number) values (${tournamentId}, ${table})`;
}

/** The staff's choice while it has a game, and otherwise the lowest table that has, as on the air. */
export async function findFeaturedTable(sql: Sql, tournamentId: string): Promise<number | null> {
  const [table] = await sql<{ number: number }[]>`
    select b.table_number as number from tournament_tables b
    where b.tournament_id = ${tournamentId} and b.status <> 'closed' and jsonb_array_length(b.players) > 1
    order by b.table_number is distinct from (
      select table_number from private.featured_tables where tournament_id = ${tournamentId}),
      b.table_number
    limit 1`;
  return table?.number ?? null;
}
