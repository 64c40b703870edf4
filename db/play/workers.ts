import type { Sql } from '../pool';

export interface WorkerReport {
  holder: string;
  name: string;
  /** It can reach the players, and so takes its share of the tournaments. */
  ready: boolean;
  problems: string[];
}

export interface Worker extends WorkerReport {
  tournaments: number;
}

/** Both are shorter than a lease, so that a frozen worker is out of the way when its leases end. */
const SILENT_SECONDS = 6;
const ABANDONED_SECONDS = 8;

/** Use the connection that renews the leases: a worker is gone as soon as that is. */
export async function reportWorker(sql: Sql, report: WorkerReport): Promise<void> {
  const { holder, name, ready, problems } = report;
  await sql`
    with forgotten as (
      delete from private.workers where holder in (
        select holder from private.workers
        where seen_at < now() - interval '1 hour' and holder <> ${holder} for update skip locked)
    )
    insert into private.workers (holder, name, ready, problems, backend_pid, seen_at)
    values (${holder}, ${name}, ${ready},
      array(select json_array_elements_text(${JSON.stringify(problems)}::text::json)),
      pg_backend_pid(), now())
    on conflict (holder) do update set ready = excluded.ready, problems = excluded.problems,
      backend_pid = excluded.backend_pid, seen_at = excluded.seen_at`;
}

export async function retireWorker(sql: Sql, holder: string): Promise<void> {
  await sql`delete from private.workers where holder = ${holder}`;
}

/** Those that are alive, and the number of events in play, hosted or not, at the same instant. */
export async function readWorkers(sql: Sql): Promise<{ workers: Worker[]; inPlay: number }> {
  const [row] = await sql<{ workers: Worker[]; inPlay: number }[]>`
    with in_play as (
      select term.holder, term.expires_at > now() as held
      from public.tournaments t
      left join private.lease_terms term on term.tournament_id = t.id
      where t.status in ('running', 'final_table') and t.ended_at is null
    ), alive as (
      select holder, name, ready, problems,
        (select count(*) from in_play where in_play.holder = worker.holder and held) as tournaments
      from private.workers worker
      where abs(extract(epoch from now() - seen_at)) < ${SILENT_SECONDS}
        and backend_pid in (select pid from pg_stat_activity)
    )
    select (select count(*) from in_play) as in_play,
      (select coalesce(json_agg(alive order by name, holder), '[]') from alive) as workers`;
  return row ?? { workers: [], inPlay: 0 };
}

/**
 * A process that freezes, or whose connection goes silent, in mid-transaction keeps its row locks,
 * and with them could hold up a start, a payout or a host's commit. Returns how many were ended.
 */
export async function endAbandonedTransactions(
  sql: Sql,
  seconds = ABANDONED_SECONDS,
): Promise<number> {
  // One that was last heard from in the future has been waiting since the clock was set back.
  const ended = await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and usename = current_user
      and application_name in ('shuffleup', 'shuffleup leases')
      and xact_start is not null and wait_event = 'ClientRead'
      and state_change not between now() - make_interval(secs => ${seconds}) and clock_timestamp()`;
  return ended.count;
}
