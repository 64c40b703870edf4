import type { Database } from '../../db/pool';
import { until } from '../until';

/** For each moment, the write that marks it. */
const MOMENTS = {
  hand: ['update', 'private.open_hands', 'true'],
  'shared commit': ['update', 'private.open_hands', 'chaos.is_shared(new.tournament_id)'],
  move: ['insert', 'public.tournament_events', "new.type = 'moved'"],
  registration: ['insert', 'public.ledger_transfers', "new.kind = 'entry'"],
  payout: ['insert', 'public.ledger_transfers', "new.kind = 'prize'"],
  purchase: ['insert', 'public.tournament_purchases', 'chaos.is_online(new.tournament_id)'],
  'director’s act': ['insert', 'private.admin_acts', "new.facts ->> 'type' = 'direct'"],
  'finished hand': ['insert', 'private.hands', 'true'],
} as const;

export type Moment = keyof typeof MOMENTS;

/** Held before its COMMIT has been sent, so that the transaction stays open if its sender stops. */
const HELD_EARLY: Moment = 'finished hand';

const keyOf = (moment: Moment): number => Object.keys(MOMENTS).indexOf(moment) + 1;

/** The writes that need new space. A lease's fit the page that they are on, as on a real full disk. */
const GROWING = ['private.open_hands', 'private.hands', 'tournament_events', 'ledger_transfers'];

/** Deferred triggers, so that a transaction can be held inside its COMMIT, and a disk to fill. */
export async function layTraps({ sql }: Database): Promise<void> {
  await sql.unsafe(`
    create schema chaos;
    create function chaos.trap() returns trigger language plpgsql set lock_timeout = 0 as $$
    begin perform pg_advisory_xact_lock_shared(tg_argv[0]::integer); return null; end $$;

    -- True once in a transaction: when it comes to its second tournament.
    create sequence chaos.shared_commits;
    create function chaos.is_shared(id uuid) returns boolean language plpgsql as $$
    declare seen text := coalesce(current_setting('chaos.seen', true), '');
    begin
      if seen in ('several', id::text) then return false; end if;
      perform set_config('chaos.seen', case seen when '' then id::text else 'several' end, true);
      if seen <> '' then perform nextval('chaos.shared_commits'); end if;
      return seen <> '';
    end $$;

    create function chaos.is_online(event uuid) returns boolean language sql
    return (select event_format <> 'in_person' from tournaments where id = event);

    create table chaos.disk as select false as is_full;
    create function chaos.need_space() returns void language plpgsql as $$
    begin if (select is_full from chaos.disk) then raise disk_full; end if; end $$;
    create function chaos.grow() returns trigger language plpgsql as $$
    begin perform chaos.need_space(); return null; end $$;
    create function chaos.make_table() returns event_trigger language plpgsql as $$
    begin perform chaos.need_space(); end $$;
    create event trigger chaos on ddl_command_start execute function chaos.make_table();`);
  for (const table of GROWING) {
    await sql.unsafe(`
      create trigger chaos after insert or update on ${table} execute function chaos.grow()`);
  }
  for (const [moment, [write, table, condition]] of Object.entries(MOMENTS)) {
    await sql.unsafe(`
      create constraint trigger "chaos ${moment}" after ${write} on ${table}
      ${moment === HELD_EARLY ? '' : 'deferrable initially deferred'} for each row when (${condition})
      execute function chaos.trap(${keyOf(moment as Moment)})`);
  }
}

/** The transactions that stored play of more than one tournament. */
export async function countSharedCommits({ sql }: Database): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select case when is_called then last_value else 0 end as count from chaos.shared_commits`;
  return row?.count ?? 0;
}

/**
 * Holds the next such transaction in mid-commit, and strikes. Unless `strike` ends its backend, the
 * commit then lands, whether or not anybody is left to hear of it. With `from`, it strikes only
 * once a client at that address is held.
 */
export async function inMidCommit(
  db: Database,
  moment: Moment,
  strike: (backendPid: number) => Promise<void>,
  from?: string,
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx`select pg_advisory_xact_lock(${keyOf(moment)})`;
    await strike(await blockedBackend(db, `a ${moment} is being committed`, tx, from));
  });
}

/** Holds the first migration back at one of its later tables, by making that table first. */
export async function inMidMigration(
  db: Database,
  start: () => void,
  strike: () => Promise<void>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx`create table public.tournament_progress ()`;
    start();
    await blockedBackend(db, 'the migration is under way', tx);
    await strike();
    await tx`drop table public.tournament_progress`;
  });
}

async function blockedBackend(
  db: Database,
  what: string,
  blocker: Database['sql'],
  from: string | null = null,
): Promise<number> {
  const [self] = await blocker<{ pid: number }[]>`select pg_backend_pid() as pid`;
  const look = async (): Promise<number | undefined> => {
    const [blocked] = await db.sql<{ pid: number }[]>`
      select pid from pg_stat_activity
      where wait_event_type = 'Lock' and ${self?.pid ?? 0} = any (pg_blocking_pids(pid))
        and coalesce(client_addr = ${from}::inet, true)`;
    return blocked?.pid;
  };
  return until(what, look, { everyMs: 150 });
}
