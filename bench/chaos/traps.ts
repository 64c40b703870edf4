import type { Database } from '../../db/pool';
import { until } from '../until';

/** For each moment, the write that marks it. */
const MOMENTS = {
  hand: ['update', 'private.open_hands', 'true'],
  move: ['insert', 'public.tournament_events', "new.type = 'moved'"],
  registration: ['insert', 'public.ledger_transfers', "new.kind = 'entry'"],
  payout: ['insert', 'public.ledger_transfers', "new.kind = 'prize'"],
} as const;

export type Moment = keyof typeof MOMENTS;

const keyOf = (moment: Moment): number => Object.keys(MOMENTS).indexOf(moment) + 1;

/** Deferred triggers, so that a transaction can be held inside its COMMIT. */
export async function layTraps({ sql }: Database): Promise<void> {
  await sql`
    create function public.chaos_trap() returns trigger language plpgsql as $$
    begin perform pg_advisory_xact_lock_shared(tg_argv[0]::integer); return null; end $$`;
  for (const [moment, [write, table, condition]] of Object.entries(MOMENTS)) {
    await sql.unsafe(`
      create constraint trigger chaos_${moment} after ${write} on ${table}
      deferrable initially deferred for each row when (${condition})
      execute function public.chaos_trap(${keyOf(moment as Moment)})`);
  }
}

/**
 * Holds the next such transaction in mid-commit, and strikes. Unless `strike` ends its backend, the
 * commit then lands, whether or not anybody is left to hear of it.
 */
export async function inMidCommit(
  db: Database,
  moment: Moment,
  strike: (backendPid: number) => Promise<void>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx`select pg_advisory_xact_lock(${keyOf(moment)})`;
    await strike(await blockedBackend(db, `a ${moment} is being committed`, tx));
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
): Promise<number> {
  const [self] = await blocker<{ pid: number }[]>`select pg_backend_pid() as pid`;
  return until(what, async () => {
    const [blocked] = await db.sql<{ pid: number }[]>`
      select pid from pg_stat_activity where ${self?.pid ?? 0} = any (pg_blocking_pids(pid))`;
    return blocked?.pid;
  });
}
