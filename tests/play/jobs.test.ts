import { describe, expect } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { balanceTables } from '../../jobs/balance-tables';
import { computePayouts } from '../../jobs/compute-payouts';
import { consolidateFinalTable } from '../../jobs/consolidate-final-table';
import { startTournaments } from '../../jobs/start-tournaments';
import { inHours, ok } from '../db/club';
import { roomTest, type CardRoom } from './card-room';
import { gather, nextTurn } from './player';

/** Starts what is due on a worker with no schedule, so that nothing else happens unless called. */
async function start(room: CardRoom) {
  const worker = room.manualWorker();
  await startTournaments(worker.parts, worker.hosts);
  const stored = () => Promise.all(worker.hosts.all().map((host) => host.request(() => true)));
  return { ...worker, stored, t: worker.hosts.all()[0]?.t };
}

async function waitForPlayers(players) {
  await expect.poll(() => players.every((player) => player.table())).toBe(true);
}

describe('start-tournaments', () => {
  roomTest('starts what is due or full, and nothing else', async (room) => {
    const events = {
      due: await room.dueEvent(),
      later: await room.event({ startsAt: inHours(1) }),
      full: await room.dueEvent({ type: 'SNG', seatsPerTable: 2, maxPlayers: 4 }),
      filling: await room.dueEvent({ type: 'SNG', seatsPerTable: 6 }),
    };
    for (const id of Object.values(events)) await room.fill(id, 4);
    await start(room);

    const statusOf = async (id) => (await room.details(id)).status;
    expect(await Promise.all(Object.values(events).map(statusOf))).toEqual([
      'final_table',
      'registering',
      'running',
      'registering',
    ]);
  });

  roomTest('two workers at once start an event once, and one of them hosts it', async (room) => {
    const id = await room.dueEvent();
    await room.fill(id, 3);
    const workers = await Promise.all([start(room), start(room)]);
    expect(workers.flatMap(({ hosts }) => hosts.all())).toHaveLength(1);
    expect((await room.feed(id)).filter(({ type }) => type === 'started')).toHaveLength(1);
  });

  roomTest('cancels a short event, and compute-payouts refunds it', async (room) => {
    const id = await room.dueEvent({ minPlayers: 3 });
    const [first] = await room.fill(id, 2);
    const { parts, hosts } = await start(room);
    expect((await room.details(id)).status).toBe('cancelled');
    expect(await room.balance(first)).toBe(98_900);

    await computePayouts(parts, hosts);
    expect(await room.balance(first)).toBe(100_000);
  });

  roomTest('leaves an event that is over 15 minutes late to an admin', async (room) => {
    const [late, tooLate] = [await room.dueEvent(), await room.dueEvent()];
    for (const [id, minutes] of [
      [late, 14],
      [tooLate, 16],
    ]) {
      await room.fill(id, 2);
      await room.db.sql`
        update tournaments set starts_at = now() - make_interval(mins => ${minutes}) where id = ${id}`;
    }
    await start(room);
    expect(await room.details(late)).toMatchObject({ status: 'final_table' });
    expect(await room.details(tooLate)).toMatchObject({ status: 'registering', overdue: true });
  });
});

describe('advance-blinds', () => {
  roomTest('deals the first hand, raises the blinds and closes late registration', async (room) => {
    const structureId = await room.structure([
      { level: 1, small: 25, big: 50, ante: 0, duration: 0.05 },
      { level: 2, small: 50, big: 100, ante: 0, duration: 60 },
    ]);
    const { id, players } = await gather(room, 3, { structureId, lateRegSeconds: 1 });
    const { hosts, t, stored } = await start(room);
    await waitForPlayers(players);
    expect(players[0].table().hand).toBeNull();

    advanceBlinds(hosts);
    await nextTurn(players);
    await expect.poll(() => t.progress.levelClock).toBeGreaterThan(3000);
    expect(players[0].summary().level.big).toBe(50);

    advanceBlinds(hosts);
    await stored();
    await expect.poll(() => players[0].summary().level.big).toBe(100);
    expect(players[0].table().hand.stakes.big).toBe(50);
    expect((await room.details(id)).registrationOpen).toBe(false);
  });
});

describe('balance-tables', () => {
  roomTest('seats late entries once each, and moves a player to the new table', async (room) => {
    const id = await room.dueEvent({ seatsPerTable: 4, lateRegSeconds: 600 });
    await room.fill(id, 4);
    const { parts, hosts, stored } = await start(room);
    await room.fill(id, 1);
    const tables = async () => (await room.standings(id)).map((entry) => entry.table).sort();
    expect(await tables()).toEqual([1, 1, 1, 1, null]);

    await Promise.all([balanceTables(parts, hosts), balanceTables(parts, hosts)]);
    await stored();
    expect(await tables()).toEqual([1, 1, 1, 2, 2]);
  });
});

describe('consolidate-final-table', () => {
  roomTest('forms the final table when registration closes between hands', async (room) => {
    const structureId = await room.structure([
      { level: 1, small: 25, big: 50, ante: 0, duration: 60 },
    ]);
    const id = await room.dueEvent({ structureId, lateRegSeconds: 600 });
    ok(await addBots(room, id, 3));
    const { hosts, t, stored } = await start(room);
    hosts.all()[0].step(() => (t.progress.lateRegistrationEndsAt = 0));
    advanceBlinds(hosts);
    await stored();
    expect(await room.details(id)).toMatchObject({ status: 'running', registrationOpen: false });
    expect(t.progress.handsDealt).toBe(0);

    consolidateFinalTable(hosts);
    await stored();
    expect((await room.details(id)).status).toBe('final_table');
    expect(t.progress.handsDealt).toBeGreaterThan(0);
  });
});

describe('compute-payouts', () => {
  roomTest('pays a place as soon as it is final, once, and completes the event', async (room) => {
    const id = await room.dueEvent();
    const ids = await room.fill(id, 5);
    const { parts, hosts, stored } = await start(room);
    const payUp = async () => {
      await computePayouts(parts, hosts);
      await stored();
      await Promise.all([computePayouts(parts, hosts), computePayouts(parts, hosts)]);
    };
    const balances = () => Promise.all(ids.map(room.balance));
    for (const playerId of ids.slice(0, 4)) await room.floor(id, { type: 'disqualify', playerId });
    expect(await balances()).toEqual([98_900, 98_900, 98_900, 98_900, 98_900]);

    await payUp();
    expect(await balances()).toEqual([98_900, 98_900, 98_900, 98_900 + 1750, 98_900 + 3250]);
    expect((await room.details(id)).status).toBe('completed');
    expect(hosts.all()).toEqual([]);
  });
});
