import type { Sql } from '../pool';

export async function listOpenTableNumbers(sql: Sql, tournamentId: string): Promise<number[]> {
  const rows = await sql<{ tableNumber: number }[]>`
    select table_number from tournament_tables
    where tournament_id = ${tournamentId} and status <> 'closed' order by table_number`;
  return rows.map((row) => row.tableNumber);
}

/** True for a table that has since broken, too. */
export async function hasHadTable(sql: Sql, tournamentId: string, table: number): Promise<boolean> {
  const rows = await sql`
    select from tournament_tables where tournament_id = ${tournamentId} and table_number = ${table}`;
  return rows.length > 0;
}
