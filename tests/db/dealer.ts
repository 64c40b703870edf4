import { expect } from 'vitest';
import type { ClubServices } from '../../club/command';
import { settleDebts } from '../../club/credits/settle';
import { completeEvents } from '../../club/tournaments/complete';
import { fromCents } from '../../db/cents';
import type { Database, Sql } from '../../db/pool';
import { findTournament } from '../../db/tournaments/details';
import { prizesAt } from '../../engine/prizes/ties';

/**
 * Writes the rows that a host would, without dealing a card, so that a test can choose who finishes
 * where and stop at any moment.
 */
export function dealer(db: Database, id: string) {
  const step = (work: (tx: Sql) => Promise<unknown>) =>
    db.transaction(async (tx) => {
      await work(tx);
      await writeCopies(tx, id);
    });

  /** The players go out together, and their chips pass to `to`. */
  const rank = async (tx: Sql, userIds: string[], to: string | null) => {
    const going = tx`tournament_id = ${id} and status = 'playing' and user_id = any(${userIds}::uuid[])`;
    await tx`
      update tournament_entries set stack = stack + (select sum(stack) from tournament_entries where ${going})
      where tournament_id = ${id} and status = 'playing' and user_id = ${to}`;
    await tx`
      update tournament_entries set status = 'out', seat_number = null, stack = ${to ? 0 : tx`stack`},
        out_order = ${userIds.length} + (select count(out_order) from tournament_entries where tournament_id = ${id})
      where ${going}`;
  };

  return {
    /** Starts the event if need be, and seats everybody who is waiting. */
    seat: () =>
      step(async (tx) => {
        await tx`
          update tournaments set status = 'running', started_at = coalesce(started_at, now()),
            registration_open = late_reg_seconds > 0 where id = ${id}`;
        await tx`
          update tournament_entries e set status = 'playing', stack = t.starting_stack,
            table_number = n / t.seats_per_table + 1, seat_number = n % t.seats_per_table + 1
          from tournaments t, (
            select id, row_number() over (order by entry_order) - 1 as n from tournament_entries
            where tournament_id = ${id} and status <> 'withdrawn') drawn
          where drawn.id = e.id and t.id = e.tournament_id and e.status = 'waiting'`;
        await tx`
          insert into tournament_tables (tournament_id, table_number)
          select distinct tournament_id, table_number from tournament_entries
          where tournament_id = ${id} and status = 'playing' on conflict do nothing`;
      }),

    bust: (userIds: string[], to: string) => step((tx) => rank(tx, userIds, to)),

    /** The groups are ranked worst first and keep their chips, and every place is paid. */
    finish: (...groups: string[][]) =>
      step(async (tx) => {
        for (const group of groups) await rank(tx, group, null);
        await payPlaces(tx, id);
        await tx`update tournaments set ended_at = now() where id = ${id}`;
      }),

    /** Closes registration, and pays those who are out. */
    close: () => step((tx) => payPlaces(tx, id)),

    remove: (userId: string, status: 'removed' | 'disqualified') =>
      step(async (tx) => {
        const theirs = tx`tournament_id = ${id} and user_id = ${userId}`;
        if (status === 'disqualified') await rank(tx, [userId], null);
        await tx`update tournament_entries set status = ${status}, stack = 0, seat_number = null where ${theirs}`;
        if (status === 'disqualified') return;
        await oweRefunds(tx, id, userId);
        await tx`
          update tournaments set current_players = current_players - 1,
            prize_pool = greatest(guaranteed, buy_in * (current_players - 1)) where id = ${id}`;
      }),

    cancelAndRefund: () =>
      step(async (tx) => {
        await tx`
          update tournament_entries set status = 'out', seat_number = null
          where tournament_id = ${id} and status = 'playing'`;
        await oweRefunds(tx, id, null);
        await tx`update tournaments set status = 'cancelled', ended_at = now() where id = ${id}`;
      }),

    /** The survivors, worst first, each with their share of the pool. */
    cancelAndPay: (shares: [userId: string, cents: number][]) =>
      step(async (tx) => {
        await payPlaces(tx, id);
        const event = await findTournament(tx, id);
        for (const [index, [userId, cents]] of shares.entries()) {
          await rank(tx, [userId], null);
          const [entry] = await tx`
            update tournament_entries set finish_position = ${shares.length - index}, prize = ${fromCents(cents)}
            where tournament_id = ${id} and user_id = ${userId} and finish_position is null returning id`;
          await owe(tx, id, entry.id, 'prize', cents);
          await owe(tx, id, entry.id, 'fee-refund', event?.feeCents ?? 0);
        }
        await tx`update tournaments set status = 'cancelled', ended_at = now() where id = ${id}`;
      }),
  };
}

/** What `compute-payouts` does once a host has written its debts. */
export async function settleAll(services: ClubServices) {
  const settlement = await settleDebts(services, 10_000);
  const completed = await completeEvents(services, (error) => settlement.failures.push(error));
  expect(settlement.failures).toEqual([]);
  return { ...settlement, completed };
}

async function payPlaces(tx: Sql, id: string) {
  const { ladder, entries } = (await findTournament(tx, id)) ?? expect.fail('no such event');
  await tx`update tournaments set registration_open = false, prize_ladder = ${tx.json({ ...ladder })} where id = ${id}`;
  const ties = await tx`
    select out_order, json_agg(id order by entry_order) as ids from tournament_entries
    where tournament_id = ${id} and out_order is not null and finish_position is null group by out_order`;
  for (const { outOrder, ids } of ties) {
    const place = entries - outOrder + 1;
    for (const [index, { prizeCents, seatWon }] of prizesAt(ladder, place, ids.length).entries()) {
      await tx`
        update tournament_entries
        set finish_position = ${place}, prize = ${fromCents(prizeCents)}, seat_won = ${seatWon}
        where id = ${ids[index]}`;
      const seatCents = seatWon ? ladder.seatCostCents : 0;
      await owe(tx, id, ids[index], 'seat', seatCents);
      await owe(tx, id, ids[index], 'prize', prizeCents - seatCents);
    }
  }
}

async function owe(tx: Sql, tournamentId: string, entryId: string, kind: string, cents: number) {
  if (cents === 0) return;
  await tx`insert into tournament_debts ${tx({ tournamentId, entryId, kind, amount: fromCents(cents) })}`;
}

async function oweRefunds(tx: Sql, id: string, userId: string | null) {
  await tx`
    insert into tournament_debts (tournament_id, entry_id, kind, amount)
    select t.id, e.id, 'refund', buy_in + entry_fee
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    where t.id = ${id} and e.status <> 'withdrawn' and e.user_id = coalesce(${userId}, e.user_id)
    on conflict do nothing`;
}

async function writeCopies(tx: Sql, id: string) {
  await tx`
    insert into tournament_progress (tournament_id, state, players_left, chips_issued, chips_removed)
    select t.id, '{}', count(*) filter (where e.status = 'playing'), count(*) * starting_stack,
      count(*) * starting_stack - sum(stack)
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    where t.id = ${id} and e.status not in ('waiting', 'withdrawn') group by t.id
    on conflict (tournament_id) do update set players_left = excluded.players_left,
      chips_issued = excluded.chips_issued, chips_removed = excluded.chips_removed`;
  await tx`
    update tournament_tables b set players = coalesce((
      select jsonb_agg(jsonb_build_object(
        'seat', seat_number, 'user_id', user_id, 'name', display_name, 'bot', is_bot, 'stack', stack)
        order by seat_number)
      from tournament_entries e join profiles p on p.id = e.user_id
      where e.tournament_id = ${id} and e.table_number = b.table_number and e.status = 'playing'), '[]')
    where tournament_id = ${id}`;
  await tx`
    update tournament_registrations r
    set (finish_position, prize_won, current_stack, seat_number, table_id) = (
      select min(finish_position), sum(prize), sum(stack), max(seat_number), max(b.id::text)::uuid
      from tournament_entries e left join tournament_tables b
        on b.tournament_id = e.tournament_id and b.table_number = e.table_number and e.status = 'playing'
      where e.registration_id = r.id)
    where tournament_id = ${id}`;
}
