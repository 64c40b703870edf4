import type postgres from 'postgres';
import { codeOf } from '../../runtime/user-error';
import { isLockTimeout } from '../lock-timeout';
import type { Database, Sql } from '../pool';

/** The right to write one tournament's play. Each new holder has a higher epoch. */
export interface Lease {
  tournamentId: string;
  epoch: number;
}

export const LEASE_SECONDS = 10;

/** The longest that a commit of several tournaments waits for a row of one of them. */
export const SHARED_LOCK_TIMEOUT = '100ms';

const NO_DATA_FOUND = 'P0002';

export class LeaseLostError extends Error {
  constructor() {
    super('Another host has taken this tournament');
  }
}

/** A `term` that has run out, whose holder's connection has gone, or that is this holder's own. */
function isFreeFor(sql: Sql, holder: string): postgres.Fragment {
  return sql`(
    term.holder = ${holder} or term.expires_at <= now()
    or term.backend_pid not in (select pid from pg_stat_activity)
  )`;
}

/** Events in play whose lease this holder may take. */
export async function findAdoptable(sql: Sql, holder: string): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select t.id
    from public.tournaments t
    left join private.lease_terms term on term.tournament_id = t.id
    where t.status in ('running', 'final_table') and t.ended_at is null
      and (term.holder is null or ${isFreeFor(sql, holder)})`;
  return rows.map((row) => row.id);
}

/**
 * Takes a new epoch, which waits out any commit of the last one. Gives null while somebody else
 * holds the lease.
 */
export async function takeLease(
  db: Database,
  tournamentId: string,
  holder: string,
): Promise<Lease | null> {
  const take = (): Promise<Lease | null> => db.transaction((tx) => claim(tx, tournamentId, holder));
  try {
    return await take();
  } catch (error) {
    if (!isLockTimeout(error)) throw error;
    await endFrozenHolder(db.sql, tournamentId, holder);
    return take();
  }
}

async function claim(tx: Sql, tournamentId: string, holder: string): Promise<Lease | null> {
  await tx`set local lock_timeout = '2s'`;
  await tx`
    insert into private.leases (tournament_id, epoch) values (${tournamentId}, 0)
    on conflict do nothing`;
  const claimed = await tx`
    insert into private.lease_terms as term (tournament_id, epoch, holder, expires_at)
    values (${tournamentId}, 0, ${holder}, now())
    on conflict (tournament_id) do update set holder = excluded.holder, backend_pid = null
    where ${isFreeFor(tx, holder)}`;
  if (claimed.count === 0) return null;

  const [lease] = await tx<Lease[]>`
    with taken as (
      update private.leases set epoch = epoch + 1 where tournament_id = ${tournamentId}
      returning epoch
    )
    update private.lease_terms
    set epoch = taken.epoch, expires_at = clock_timestamp() + ${LEASE_SECONDS} * interval '1 second'
    from taken
    where tournament_id = ${tournamentId}
    returning tournament_id, taken.epoch`;
  return lease ?? null;
}

/** A host that froze in mid-commit keeps its row lock. A row's `xmax` names the locker. */
async function endFrozenHolder(sql: Sql, tournamentId: string, holder: string): Promise<void> {
  await sql`
    select pg_terminate_backend(backend.pid)
    from private.leases lease
    join private.lease_terms term using (tournament_id)
    join pg_stat_activity backend on backend.backend_xid in (lease.xmax, term.xmax)
    where lease.tournament_id = ${tournamentId} and ${isFreeFor(sql, holder)}`;
}

/**
 * The first statement of every commit: a host that has been replaced writes nothing. It aborts the
 * transaction itself, so the writes need not wait for its answer.
 */
export async function holdLease(tx: Sql, { tournamentId, epoch }: Lease): Promise<void> {
  try {
    await tx`select private.hold_lease(${tournamentId}, ${epoch})`;
  } catch (error) {
    throw codeOf(error) === NO_DATA_FOUND ? new LeaseLostError() : error;
  }
}

/** As `holdLease` for each. From then on the transaction fails rather than wait long for any lock. */
export async function holdLeasesBriefly(tx: Sql, leases: readonly Lease[]): Promise<void> {
  await tx`
    select set_config('lock_timeout', ${SHARED_LOCK_TIMEOUT}, true), private.hold_lease("tournamentId", epoch)
    from json_to_recordset(${JSON.stringify(leases)}::text::json)
      as held ("tournamentId" uuid, epoch integer)`;
}

/** Extends each lease, and returns the ids of those that are still held. */
export async function renewLeases(sql: Sql, leases: readonly Lease[]): Promise<Set<string>> {
  // A term that is locked is left for the next time, so that it cannot let the others run out.
  const rows = await sql<{ tournamentId: string }[]>`
    with held as (
      select term.tournament_id, term.epoch from private.lease_terms term
      join json_to_recordset(${JSON.stringify(leases)}::text::json)
        as given ("tournamentId" uuid, epoch integer)
        on term.tournament_id = given."tournamentId" and term.epoch = given.epoch
    ), renewed as (
      update private.lease_terms
      set expires_at = now() + ${LEASE_SECONDS} * interval '1 second', backend_pid = pg_backend_pid()
      where tournament_id in (
        select tournament_id from private.lease_terms
        where (tournament_id, epoch) in (select * from held) for no key update skip locked)
    )
    select tournament_id from held`;
  return new Set(rows.map((row) => row.tournamentId));
}

/** Lets another host take over at once, even if the clock is then set back. Null releases all. */
export async function releaseLeases(sql: Sql, holder: string, ids: string[] | null): Promise<void> {
  await sql`
    update private.lease_terms set expires_at = now() - interval '1 year'
    where tournament_id in (
      select tournament_id from private.lease_terms
      where holder = ${holder} and coalesce(tournament_id = any (${ids}::uuid[]), true)
      for no key update skip locked)`;
}

/** Once the clock has been set back, a dead host's lease would outlast its term by that much. */
export async function shortenOverlongLeases(sql: Sql): Promise<void> {
  const latest = sql`clock_timestamp() + ${LEASE_SECONDS} * interval '1 second'`;
  await sql`
    update private.lease_terms set expires_at = ${latest}
    where tournament_id in (
      select term.tournament_id
      from public.tournaments t join private.lease_terms term on term.tournament_id = t.id
      where t.status in ('running', 'final_table') and t.ended_at is null
        and term.expires_at > ${latest}
      for no key update of term skip locked)`;
}
