/** Queries for the check to judge. They are never run. */
import type postgres from 'postgres';
import type { Sql } from '../../../db/pool';

export function sound(sql: Sql) {
  return sql<{ buyIn: string; startsAt: Date; entries: number; ids: string[]; levels: object[] }[]>`
    select buy_in, starts_at, 1::bigint as entries, array[id] as ids, levels
    from tournaments where starts_at is not null`;
}

export function wrongTable(sql: Sql) {
  return sql`select from tourneys`;
}

export function wrongColumn(sql: Sql) {
  return sql`select nickname from profiles`;
}

export function missingProperty(sql: Sql) {
  return sql<{ displayName: string; role: string }[]>`select display_name from profiles`;
}

export function wrongTypes(sql: Sql) {
  return sql<{ buyIn: number; entries: string; createdAt: number; ids: number[] }[]>`
    select buy_in, 1::bigint as entries, created_at, array[id] as ids from tournaments`;
}

export function wrongNulls(sql: Sql) {
  return sql<{ startsAt: Date; level: number }[]>`
    select t.starts_at, g.level
    from tournaments t left join tournament_progress g on g.tournament_id = t.id`;
}

export function wrongBranch(sql: Sql, all: boolean) {
  return sql`select from profiles ${all ? sql`` : sql`where banned`}`;
}

export function wrongKey(sql: Sql, changes: { displayName?: string; shoeSize?: number }) {
  return sql`update profiles set ${sql(changes)}`;
}

function wrongCaller(sql: Sql, chosen: postgres.Fragment) {
  return sql`select from profiles ${chosen}`;
}

export function callers(sql: Sql) {
  return [wrongCaller(sql, sql`where muted`), wrongCaller(sql, sql`order by height`)];
}

export function unknowable(sql: Sql, table: string) {
  return sql`select from ${sql(table)}`;
}
