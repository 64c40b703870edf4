// What a room's database holds, as Postgres itself lists it, so that no new table can be forgotten.
import type postgres from 'postgres';

export const ROOM_SCHEMAS = ['public', 'private'];

export interface Table {
  /** With its schema, and quoted where SQL needs that. */
  name: string;
  /** Each name is quoted likewise. Generated columns are left out. */
  columns: { name: string; type: string }[];
}

export async function listTables(sql: postgres.ISql, schemas: string[]): Promise<Table[]> {
  return sql<Table[]>`
    select format('%I.%I', n.nspname, c.relname) as name,
      json_agg(
        json_build_object('name', quote_ident(a.attname), 'type', format_type(a.atttypid, a.atttypmod))
        order by a.attnum) as columns
    from pg_class c
    join pg_namespace n on n.oid = c.relnamespace
    join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
    where n.nspname in ${sql(schemas)} and c.relkind in ('r', 'p') and not c.relispartition
      and a.attgenerated = ''
      and not exists (
        select from pg_depend
        where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
    group by 1 order by 1`;
}

/** The value that each sequence will give next. */
export async function readSequences(sql: postgres.ISql): Promise<Record<string, string>> {
  const sequences = await sql<{ name: string; step: string }[]>`
    select format('%I.%I', schemaname, sequencename) as name, increment_by::text as step
    from pg_sequences where schemaname in ${sql(ROOM_SCHEMAS)} order by 1`;
  const next: Record<string, string> = {};
  for (const { name, step } of sequences) {
    // `pg_sequences` shows no value for one that a restore has restarted and nothing has used since.
    const [row] = await sql.unsafe<[{ next: string }]>(
      `select (last_value + is_called::integer * ${step})::text as next from ${name}`,
    );
    next[name] = row.next;
  }
  return next;
}

/**
 * The statements that lift the foreign keys and triggers of these tables, and that put them back.
 * Rows can then arrive in any order, even where tables refer to themselves or to each other, and
 * each key is checked once, as it returns. A table's owner may do this: it takes no superuser.
 */
export function listGuards(
  sql: postgres.ISql,
  tables: string[],
): Promise<{ lift: string; restore: string }[]> {
  return sql<{ lift: string; restore: string }[]>`
    with loaded as (
      select name, name::regclass as id
      from json_array_elements_text(${JSON.stringify(tables)}::text::json) as name
    )
    select format('alter table %s drop constraint %I', name, conname) as lift,
      format('alter table %s add constraint %I %s', name, conname, pg_get_constraintdef(c.oid))
        as restore
    from loaded join pg_constraint c on c.conrelid = id
    where contype = 'f' and conparentid = 0
    union all
    select format('alter table %s disable trigger %I', name, tgname),
      format('alter table %s enable %s trigger %I', name, case tgenabled when 'A' then 'always' end, tgname)
    from loaded join pg_trigger on tgrelid = id
    where not tgisinternal and tgenabled in ('O', 'A')`;
}
