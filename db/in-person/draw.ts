import type { Progress } from '../../engine/tournament/progress';
import type { Sql } from '../pool';

/** Waits out the host's commit, and lets it write no more. Gives the epoch that it must yield to. */
export async function fenceHost(tx: Sql, tournamentId: string): Promise<number> {
  const [lease] = await tx<{ epoch: number }[]>`
    insert into private.leases as lease (tournament_id, epoch)
    select id, 1 from tournaments where id = ${tournamentId}
    on conflict (tournament_id) do update set epoch = lease.epoch + 1
    returning epoch`;
  return lease?.epoch ?? 0;
}

/** Null before the draw. */
export async function findProgress(sql: Sql, tournamentId: string): Promise<Progress | null> {
  const [row] = await sql<{ state: Progress }[]>`
    select state from tournament_progress where tournament_id = ${tournamentId}`;
  return row?.state ?? null;
}

/** Puts the event back to registering, with everybody who has a seat still entered. */
export async function eraseDraw(tx: Sql, id: string): Promise<void> {
  await tx`
    with entries as (
      update tournament_entries
      set status = 'waiting', stack = 0, table_number = null, seat_number = null, play_state = null
      where tournament_id = ${id} and status = 'playing'
    ), progress as (
      delete from tournament_progress where tournament_id = ${id}
    ), term as (
      delete from private.lease_terms where tournament_id = ${id}
    ), event as (
      update tournaments
      set status = 'registering', registration_open = true, sale_phase = 'closed',
        started_at = null,
        late_reg_until = starts_at + make_interval(secs => nullif(late_reg_seconds, 0))
      where id = ${id}
    )
    update tournament_registrations set current_stack = 0, table_id = null, seat_number = null
    where tournament_id = ${id}`;
  await tx`delete from tournament_tables where tournament_id = ${id}`;
}

/** The numbers of the feed's items from the latest draw on. */
export async function listItemsSinceDraw(sql: Sql, id: string): Promise<number[]> {
  const rows = await sql<{ number: number }[]>`
    select number from tournament_events
    where tournament_id = ${id} and type in ('seats-drawn', 'moved', 'late-entry') and number >= (
      select max(number) from tournament_events
      where tournament_id = ${id} and type = 'seats-drawn')`;
  return rows.map(({ number }) => number);
}
