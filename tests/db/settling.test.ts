import { afterEach, describe, expect, test } from 'vitest';
import { settleDebts } from '../../club/credits/settle';
import { addBots } from '../../club/entries/add-bots';
import { register, unregister } from '../../club/entries/register';
import { closeAccount } from '../../club/members/manage';
import { cancelIfShort } from '../../club/tournaments/cancel';
import { completeEvents } from '../../club/tournaments/complete';
import { toCents } from '../../db/cents';
import { listTickets } from '../../db/credits/tickets';
import { findTournament } from '../../db/tournaments/details';
import { readFeed } from '../../db/tournaments/feed';
import { readStandings } from '../../db/tournaments/standings';
import { LOBBY_NOTICES, PERSONAL_NOTICES } from '../../live/subjects';
import { inHours, ok, useClub } from './club';
import { dealer, settleAll } from './dealer';

const club = useClub();
afterEach(club.expectSound);

const balances = (ids: string[]) => Promise.all(ids.map(club.balance));
const details = (id: string, viewerId?: string) => findTournament(club.db.sql, id, viewerId);

/** What an event has left in each account. */
async function accounts(id: string) {
  const rows = await club.db.sql`
    select account, sum(amount) from ledger_transfers t join ledger_postings on transfer_id = t.id
    where tournament_id = ${id} group by account having sum(amount) <> 0`;
  return Object.fromEntries(rows.map((row) => [row.account, toCents(row.sum)]));
}

/** The first to have entered wins, the second is second, and so on. */
async function playOut(id: string, players: string[]) {
  await dealer(club.db, id).seat();
  await dealer(club.db, id).finish(...players.toReversed().map((player) => [player]));
}

async function withTrigger(table: string, when: string, work: () => Promise<void>) {
  await club.db.sql.unsafe(`
    create trigger fault before insert on ${table} for each row when (${when})
    execute function private.refuse_change()`);
  await work().finally(() => club.db.sql.unsafe(`drop trigger fault on ${table}`));
}

test('prizes arrive, the house pays the overlay, and the pool ends at nothing', async () => {
  const id = await club.event({ guaranteeCents: 10_000 });
  const players = await club.fill(id, 5);
  await playOut(id, players);
  expect(await completeEvents(club, expect.fail)).toEqual([]);

  const told = club.hear(PERSONAL_NOTICES);
  const settled = await settleAll(club);
  expect(settled).toMatchObject({ paid: 2, completed: [id] });
  expect(told.flatMap(({ playerIds }) => playerIds).sort()).toEqual(players.slice(0, 2).sort());
  expect(await balances(players)).toEqual([105_400, 102_400, 98_900, 98_900, 98_900]);
  expect(await accounts(id)).toEqual({ wallet: 4500, fees: 500, overlay: -5000 });
  expect(await details(id)).toMatchObject({ status: 'completed', settled: true });
  expect(await settleAll(club)).toMatchObject({ paid: 0, completed: [] });
});

test('a refund to a closed account goes back to the house, as credits or as a ticket', async () => {
  const id = await club.event();
  const [, , paid] = await club.fill(id, 3);
  const ticketed = await club.member();
  await club.adjust(ticketed, 'ticket-grant', 1100);
  const [{ id: ticketId }] = await listTickets(club.db.sql, ticketed);
  ok(await register(club, { tournamentId: id, userId: ticketed, ticketId }));
  await club.cancel(id);
  for (const userId of [paid, ticketed]) ok(await closeAccount(club, userId));

  expect(await settleAll(club)).toMatchObject({ paid: 4 });
  expect(await balances([paid, ticketed])).toEqual([0, 0]);
  expect(await club.tickets(ticketed)).toEqual([]);
});

test('a player who cashes is paid while the others play on', async () => {
  const id = await club.event();
  const [first, second, third, ...rest] = await club.fill(id, 7);
  const host = dealer(club.db, id);
  await host.seat();
  await host.bust(rest, first);
  await host.bust([third], second);
  await host.close();
  expect(await settleAll(club)).toMatchObject({ paid: 1, completed: [] });
  expect(await club.balance(third)).toBe(100_300);
});

test('workers that settle at once pay each debt once', async () => {
  const id = await club.event({ guaranteeCents: 100_000 });
  const players = await club.fill(id, 20);
  await playOut(id, players);
  const runs = await Promise.all([1, 2, 3, 4, 5].map(() => settleAll(club)));
  expect(runs.reduce((paid, run) => paid + run.paid, 0)).toBe(5);
  expect(runs.flatMap((run) => run.completed)).toEqual([id]);
  expect(await club.balance(players[0])).toBe(138_900);
});

test('a debt that fails blocks no other, and is paid later', async () => {
  const id = await club.event({ guaranteeCents: 10_000 });
  const players = await club.fill(id, 5);
  await playOut(id, players);
  const [{ id: debtId }] = await club.db
    .sql`select min(id) as id from tournament_debts where settled_at is null`;

  await withTrigger('ledger_transfers', `new.cause = 'debt:${debtId}'`, async () => {
    expect(await settleDebts(club, 1)).toMatchObject({ paid: 0, failures: [expect.any(Error)] });
    expect(await settleDebts(club, 1)).toMatchObject({ paid: 1, failures: [] });
  });
  await club.db.sql`update tournament_debts set failed_at = failed_at - interval '1 minute'`;
  expect(await settleAll(club)).toMatchObject({ paid: 1, completed: [id] });
  expect(await balances(players.slice(0, 2))).toEqual([105_400, 102_400]);
});

test('a pool with credits left over is reported, and not swept to the house', async () => {
  const id = await club.event();
  const players = await club.fill(id, 2);
  await dealer(club.db, id).seat();
  await club.db.sql`update tournaments set ended_at = now() where id = ${id}`;
  const failures: Error[] = [];
  expect(await completeEvents(club, (error) => failures.push(error))).toEqual([]);
  expect(String(failures[0].cause)).toContain('20.00');

  await dealer(club.db, id).finish([players[1]], [players[0]]);
  expect((await settleAll(club)).completed).toEqual([id]);
});

describe('cancelling', () => {
  test('a short event refunds everybody in the form that they paid', async () => {
    const tournamentId = await club.event({ minPlayers: 4, guaranteeCents: 50_000 });
    const [payer] = await club.fill(tournamentId, 1);
    const holder = await club.member();
    await club.adjust(holder, 'ticket-grant', 1100);
    ok(await register(club, { tournamentId, userId: holder }));
    ok(await addBots(club, tournamentId, 1));

    ok(await cancelIfShort(club, tournamentId));
    await club.expectSound();
    await settleAll(club);
    expect(await balances([payer, holder])).toEqual([100_000, 100_000]);
    expect(await club.tickets(holder)).toEqual([1100]);
    expect(await accounts(tournamentId)).toEqual({});
    expect(await details(tournamentId)).toMatchObject({ status: 'cancelled', settled: true });
    expect((await readFeed(club.db.sql, tournamentId)).rows).toMatchObject([
      { number: 1, event: { type: 'cancelled', reason: 'too-few-players', refunded: true } },
    ]);
  });

  test('an event that has its minimum after all is not cancelled as short, nor twice', async () => {
    const id = await club.event();
    await club.fill(id, 2);
    expect(await cancelIfShort(club, id)).toMatchObject({
      refusal: 'not-short',
    });
    await club.cancel(id);
    expect(await club.act(id, { intent: 'cancel', how: 'refund' })).toMatchObject({
      refusal: 'event-over',
    });
    expect((await settleAll(club)).paid).toBe(2);
  });

  test('in play, a refund reaches those who are out and a no-show only once', async () => {
    const id = await club.event();
    const players = await club.fill(id, 4);
    const host = dealer(club.db, id);
    await host.seat();
    await host.remove(players[3], 'removed');
    await host.bust([players[2]], players[0]);
    await settleAll(club);
    await club.expectSound();
    await host.cancelAndRefund();
    await settleAll(club);
    expect(await balances(players)).toEqual([100_000, 100_000, 100_000, 100_000]);
  });

  test('paying out gives the survivors the pool, overlay included, and their fee', async () => {
    const id = await club.event({ guaranteeCents: 9000 });
    const players = await club.fill(id, 3);
    const host = dealer(club.db, id);
    await host.seat();
    await host.bust([players[2]], players[0]);
    await host.cancelAndPay([
      [players[1], 3750],
      [players[0], 5250],
    ]);
    await settleAll(club);
    expect(await balances(players)).toEqual([104_250, 102_750, 98_900]);
    expect(await accounts(id)).toEqual({ wallet: 5900, fees: 100, overlay: -6000 });
    expect((await details(id))?.status).toBe('cancelled');
  });
});

describe('satellites', () => {
  /** Three players at 10 for one guaranteed seat in a 100+10 target. */
  async function satellite(target = {}) {
    const targetId = await club.event({
      buyInCents: 10_000,
      feeCents: 1000,
      startsAt: inHours(5),
      ...target,
    });
    const id = await club.event({ type: 'SATELLITE', targetId, guaranteedSeats: 1 });
    const players = await club.fill(id, 3);
    await playOut(id, players);
    return { id, targetId, winner: players[0] };
  }

  test('the winner is registered, past the password, and unregistering leaves a ticket', async () => {
    const { id, targetId, winner } = await satellite({ passwordHash: 'a hash' });
    const told = club.hear(LOBBY_NOTICES);
    expect(await settleAll(club)).toMatchObject({ completed: [id] });
    expect(JSON.stringify(told)).toContain(targetId);
    expect(await details(targetId, winner)).toMatchObject({ mine: 'waiting', poolCents: 10_000 });
    expect(await accounts(id)).toMatchObject({ tickets: 11_000, overlay: -8000 });

    ok(await unregister(club, { tournamentId: targetId, userId: winner }));
    await settleAll(club);
    expect([await club.tickets(winner), await club.balance(winner)]).toEqual([[11_000], 98_900]);
  });

  test.each<[string, (targetId: string, winner: string) => Promise<unknown>]>([
    ['is in it already', (tournamentId, userId) => register(club, { tournamentId, userId })],
    ['finds it full', (id) => club.fill(id, 2)],
    ['finds it closed', (id) => club.fill(id, 1).then(() => dealer(club.db, id).seat())],
    ['finds it cancelled', (id) => club.cancel(id)],
  ])('a winner who %s keeps the ticket', async (_, meanwhile) => {
    const { targetId, winner } = await satellite({ maxPlayers: 2 });
    await meanwhile(targetId, winner);
    await settleAll(club);
    expect(await club.tickets(winner)).toEqual([11_000]);
  });

  test('a crash between the ticket and the registration loses neither', async () => {
    const { targetId, winner } = await satellite();
    await withTrigger('tournament_entries', 'true', async () => {
      expect(await settleDebts(club, 10)).toMatchObject({
        paid: 1,
        failures: [expect.any(Error)],
      });
    });
    expect(await club.tickets(winner)).toEqual([11_000]);
    await club.expectSound();
    await settleAll(club);
    expect(await details(targetId, winner)).toMatchObject({ mine: 'waiting' });
    expect(await club.tickets(winner)).toEqual([]);
  });

  test("a bot's seat goes to the house in credits", async () => {
    const targetId = await club.event({ startsAt: inHours(5) });
    const id = await club.event({ type: 'SATELLITE', targetId, buyInCents: 550, feeCents: 0 });
    const [loser] = await club.fill(id, 1);
    ok(await addBots(club, id, 1));
    const bot = (await readStandings(club.db.sql, id)).rows[1].playerId;
    await playOut(id, [bot, loser]);
    const told = club.hear(PERSONAL_NOTICES);
    await settleAll(club);
    expect([told, (await details(targetId)).entries]).toEqual([[], 0]);
    expect(await accounts(id)).toEqual({ wallet: -550, bots: 550 });
  });
});
