/** What `shuffleup doctor` reads. None of it needs the migrations to have run. */
import { must } from '../engine/invariant';
import type { Sql } from './pool';

export interface ServerFacts {
  major: number;
  /** Supabase's roles and `auth.uid()`, on which the migrations build. */
  hasAuth: boolean;
  mayCreate: boolean;
  hasRoom: boolean;
  /** Less the reserved ones, and those that programs other than Shuffleup hold. */
  freeConnections: number;
  /** Commits reach the disk before they are acknowledged. */
  durable: boolean;
}

export async function readServerFacts(sql: Sql): Promise<ServerFacts> {
  const [facts] = await sql<ServerFacts[]>`
    select current_setting('server_version_num')::int / 10000 as major,
      to_regrole('anon') is not null and to_regrole('authenticated') is not null and exists (
        select from pg_proc where proname = 'uid' and pronamespace = to_regnamespace('auth')
      ) as has_auth,
      has_database_privilege(current_database(), 'create') as may_create,
      exists (select from pg_tables where schemaname = 'private' and tablename = 'room') as has_room,
      current_setting('max_connections')::int
        - current_setting('superuser_reserved_connections')::int
        - (select count(*) from pg_stat_activity
           where datid is not null and application_name not like 'shuffleup%') as free_connections,
      current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable`;
  return must(facts);
}

export async function listUnguardedTables(sql: Sql): Promise<string[]> {
  const rows = await sql<{ name: string }[]>`
    select schemaname || '.' || tablename as name from pg_tables
    where schemaname in ('public', 'private') and not rowsecurity order by 1`;
  return rows.map(({ name }) => name);
}

/** The tables in Realtime's publication, or null where there is none. */
export async function listPublishedTables(sql: Sql): Promise<string[] | null> {
  const [publication] = await sql<{ names: string[] }[]>`
    select array(
      select schemaname || '.' || tablename from pg_publication_tables t where t.pubname = p.pubname
    ) as names
    from pg_publication p where pubname = 'supabase_realtime'`;
  return publication?.names ?? null;
}
