/** What Postgres and the driver say that a statement returns. */
import type postgres from 'postgres';
import type { Sql } from '../../../db/pool';

export interface Column {
  /** As the driver names it in a row. */
  name: string;
  /** As the driver parses it: `string`, `number`, `boolean`, `Date`, `Buffer` or `json`, perhaps with `[]`. */
  kind: string;
  /** The table's column that it is, unless it is computed. */
  origin?: Origin;
}

export interface Origin {
  table: string;
  column: string;
  nullable: boolean;
}

export type Describe = (text: string) => Promise<Column[]>;

const JSON_KINDS: Record<number, string> = {
  114: 'json',
  3802: 'json',
  199: 'json[]',
  3807: 'json[]',
};

/** The function prepares a statement without running it, and rejects with Postgres's error. */
export async function describerOn(sql: Sql): Promise<Describe> {
  const rows = await sql<(Origin & { key: string })[]>`
    select attrelid || '.' || attnum as key, relname as table, attname as column,
      not attnotnull as nullable
    from pg_attribute join pg_class c on c.oid = attrelid
    where relkind in ('r', 'p') and attnum > 0`;
  const origins = new Map(rows.map((row) => [row.key, row]));

  return async (text) => {
    const { columns } = await sql.unsafe(text, [], { simple: false } as object).describe();
    return (columns ?? []).map((column) => ({
      name: column.name,
      kind: JSON_KINDS[column.type] ?? kindOf(column),
      origin: origins.get(`${column.table}.${column.number}`),
    }));
  };
}

/** Tries the connection's own parser on a sample, so that a change to the parsers is followed. */
function kindOf({ parser }: postgres.Column<string>): string {
  if (!parser) return 'string';
  const name = (value: unknown) =>
    value instanceof Object ? value.constructor.name : typeof value;
  return 'array' in parser
    ? `${name((parser('{1}') as unknown[]).flat()[0])}[]`
    : name(parser('1'));
}
