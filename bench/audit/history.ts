import { addBots } from '../../club/entries/add-bots';
import type { Database } from '../../db/pool';
import { invariant } from '../../engine/invariant';
import { startWorkers } from '../../jobs/workers';
import { createLocalBus } from '../../live/bus';
import { createLogger } from '../../runtime/log';
import type { Backend } from '../backend';
import { createEvent } from '../live/seed';
import { until } from '../until';

const SEATS = 9;
export const MEMBERS = 20 * SEATS;

/** Sit-and-gos between bots, which the real workers deal, pay and reveal. */
export async function playEvents(backend: Backend, count: number): Promise<void> {
  const { db, sealer } = backend;
  for (let made = 0; made < count; made++) {
    const id = await createEvent(backend, {
      type: 'SNG',
      startsAt: null,
      maxPlayers: SEATS,
      buyInCents: 1000,
      startingStack: 500,
      checkableShuffle: true,
    });
    invariant((await addBots(backend, id, SEATS)).ok, 'the bots are entered');
  }
  const workers = startWorkers({
    db,
    leaseDb: db,
    bus: createLocalBus(console.error),
    sealer,
    log: createLogger('silent'),
    pace: 0,
  });
  try {
    await until('every event is paid and revealed', async () => {
      const open = await db.sql`
        select from private.shuffles s join tournaments t on t.id = s.tournament_id
        where t.settled_at is null or s.revealed_secret is null limit 1`;
      return open.length === 0;
    });
  } finally {
    await workers.stop();
  }
}

/**
 * Finished sit-and-gos between members, straight from SQL and with no hands. Each player is granted
 * the buy-in of 10 and pays it, and the winner takes all.
 */
export function bookEvents(
  db: Database,
  members: string[],
  count: number,
  daysAgo: number,
): Promise<unknown> {
  return db.transaction(async (tx) => {
    await tx`
      create temporary table booked on commit drop as
      select t.id as event, n, place, gen_random_uuid() as registration, gen_random_uuid() as entry,
        (${members}::uuid[])[(n * ${SEATS} + place) % ${MEMBERS} + 1] as member,
        case place when 1 then 10 * ${SEATS} else 0 end as prize
      from (select n, gen_random_uuid() as id from generate_series(1, ${count}::integer) n) t,
        generate_series(1, ${SEATS}::integer) place`;
    await tx`
      with events as (
        insert into tournaments (id, name, type, status, buy_in, current_players, blind_structure_id,
          levels, prize_ladder, registration_open, started_at, ended_at, settled_at)
        select event, 'Booked', 'SNG', 'completed', 10, ${SEATS}, s.id, s.levels,
          jsonb_build_object('prizesCents', array[prize * 100]), false, now(), now(), now()
        from booked, (select * from blind_structures limit 1) s where place = 1
      ), progress as (
        insert into tournament_progress (tournament_id, chips_issued, chips_removed, state)
        select event, 10000 * ${SEATS}, 10000 * ${SEATS}, '{}' from booked where place = 1
      ), registrations as (
        insert into tournament_registrations (id, tournament_id, user_id, finish_position, prize_won)
        select registration, event, member, place, prize from booked
      ), entries as (
        insert into tournament_entries
          (id, tournament_id, user_id, registration_id, status, out_order, finish_position, prize)
        select entry, event, member, registration, 'out', ${SEATS} + 1 - place, place, prize from booked
      )
      insert into tournament_debts (tournament_id, entry_id, kind, amount, settled_at)
      select event, entry, 'prize', prize, now() from booked where place = 1`;
    await tx`
      with lines as (
        select kind || ':' || entry as cause, kind, member, amount, account, n, step,
          case when step > 1 then event end as event, case when step > 1 then entry end as entry,
          balance + sum(amount) over (partition by member order by n, step) as balance_after
        from booked join wallets on user_id = member, lateral (
          values (1, 'grant', 10, 'grants'), (2, 'entry', -10, 'pool'), (3, 'prize', prize, 'pool')
        ) line (step, kind, amount, account)
        where amount <> 0
      ), transfers as (
        insert into ledger_transfers (cause, kind, user_id, tournament_id, entry_id, balance_after, created_at)
        select cause, kind, member, event, entry, balance_after, now() - make_interval(days => ${daysAgo})
        from lines order by n, step returning id, cause
      ), postings as (
        insert into ledger_postings (transfer_id, account, amount)
        select id, side, signed from transfers join lines using (cause),
          lateral (values ('wallet', amount), (account, -amount)) posting (side, signed)
      )
      update wallets set balance = balance + won
      from (select member, sum(prize) as won from booked group by member) total where user_id = member`;
  });
}
