// Whatever goes wrong in one event stays there.
import { describe, expect, vi } from 'vitest';
import {
  findAdoptable,
  releaseLeases,
  renewLeases,
  shortenOverlongLeases,
  takeLease,
} from '../../db/play/leases';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { balanceTables } from '../../jobs/balance-tables';
import { computePayouts } from '../../jobs/compute-payouts';
import { consolidateFinalTable } from '../../jobs/consolidate-final-table';
import { startTournaments } from '../../jobs/start-tournaments';
import { roomTest, type CardRoom } from '../play/card-room';
import { gather, nextTurn } from '../play/player';
import { lacks } from '../support/programs';

async function startAll(room: CardRoom) {
  const { parts, hosts } = room.manualWorker();
  await startTournaments(parts, hosts);
  const stored = () => Promise.all(hosts.all().map((host) => host.request(() => true)));
  async function tick(times = 1) {
    for (let done = 0; done < times; done++) {
      await hosts.adoptOrphans();
      advanceBlinds(hosts);
      await balanceTables(parts, hosts);
      consolidateFinalTable(hosts);
      await computePayouts(parts, hosts);
      await stored();
    }
  }
  return { parts, hosts, tick, stored };
}

/** Makes the database refuse such writes, as a bug in them would. Returns the function that mends it. */
async function refuse({ db }: CardRoom, write: string, condition = 'true') {
  await db.sql.unsafe(`
    create function refuse() returns trigger language plpgsql as $$ begin raise 'A bug'; end $$;
    create trigger refuse before ${write} for each row when (${condition}) execute function refuse()`);
  return () => db.sql`drop function refuse cascade`;
}

async function expectPausedOnce(room: CardRoom, id: string, { tick, hosts }) {
  await tick(6);
  const [host] = hosts.all();
  const errors = (await room.feed(id)).filter(({ reason }) => reason === 'error');
  expect([errors.length, host.lease.epoch, host.t.progress.pause.reason]).toEqual([1, 2, 'error']);
}

describe('a fault that would repeat pauses the event once, and no job tries again until it is resumed', () => {
  roomTest('in seating a late entry', async (room) => {
    const id = await room.dueEvent({ lateRegSeconds: 600 });
    await room.fill(id, 3);
    const worker = await startAll(room);
    const mend = await refuse(room, 'insert on tournament_events', `new.type = 'late-entry'`);
    await room.fill(id, 1);
    await expectPausedOnce(room, id, worker);

    await mend();
    expect(await room.floor(id, { type: 'resume' })).toBeNull();
    await worker.tick();
    expect(worker.hosts.all()[0].t.entries).toHaveLength(4);
  });

  roomTest('in closing registration', async (room) => {
    const id = await room.dueEvent({ lateRegSeconds: 600 });
    await room.fill(id, 3);
    const worker = await startAll(room);
    const mend = await refuse(room, 'update on tournaments', 'not new.registration_open');
    await worker.hosts.all()[0].request((t) => {
      t.progress.lateRegistrationEndsAt = 0;
      t.journal.milestone = true;
    });
    await expectPausedOnce(room, id, worker);

    await mend();
    await room.floor(id, { type: 'resume' });
    await worker.tick();
    expect((await room.details(id)).registrationOpen).toBe(false);
  });

  roomTest('in paying the prizes, after play has ended', async (room) => {
    const id = await room.dueEvent();
    const [loser, winner] = await room.fill(id, 2);
    const worker = await startAll(room);
    const mend = await refuse(room, 'insert on tournament_debts');
    await room.floor(id, { type: 'disqualify', playerId: loser });
    await expectPausedOnce(room, id, worker);

    await mend();
    expect(await room.floor(id, { type: 'pause' })).toBe('event-over');
    expect(await room.floor(id, { type: 'resume' })).toBeNull();
    await worker.tick(2);
    expect(await room.balance(winner)).toBe(98_900 + 2000);
  });
});

roomTest(
  'reloading an event that is already waiting for its players adds nothing to its feed',
  async (room) => {
    const { id, players } = await gather(room, 2);
    const { hosts, tick, stored } = await startAll(room);
    await expect.poll(() => players.every((player) => player.table())).toBe(true);
    await tick();
    for (let reloads = 0; reloads < 3; reloads++) {
      await hosts.handOver();
      await hosts.adoptOrphans();
      await stored();
    }
    expect((await room.feed(id)).filter(({ type }) => type === 'paused')).toHaveLength(1);
  },
);

describe.skipIf(lacks('postgres', 'the tests of row locks'))('one event’s locked row', () => {
  const whileLocked = (room: CardRoom, rows: string, work: () => Promise<void>) =>
    room.db.transaction(async (tx) => {
      await tx.unsafe(`select from ${rows} for update`);
      await work();
    });

  roomTest('holds up no other start, and is named', async (room) => {
    const [overdue, locked, free] = [
      await room.dueEvent(),
      await room.dueEvent(),
      await room.dueEvent(),
    ];
    for (const id of [overdue, locked, free]) await room.fill(id, 2);
    await room.db
      .sql`update tournaments set starts_at = now() - interval '1 hour' where id = ${overdue}`;
    const { parts, hosts } = room.manualWorker();

    await whileLocked(room, `tournaments where id in ('${overdue}', '${locked}')`, async () => {
      const { errors } = await startTournaments(parts, hosts).catch((error) => error);
      expect(errors.map(({ message }) => message)).toEqual([`Tournament ${locked}`]);
      expect(hosts.all().map(({ lease }) => lease.tournamentId)).toEqual([free]);
    });
    await startTournaments(parts, hosts);
    expect([hosts.all().length, (await room.details(overdue)).overdue]).toEqual([2, true]);
  });

  roomTest('holds up no other payout', async (room) => {
    const [locked, free] = [
      await room.dueEvent({ minPlayers: 9 }),
      await room.dueEvent({ minPlayers: 9 }),
    ];
    await room.fill(locked, 3);
    const [member] = await room.fill(free, 2);
    const { parts, hosts } = await startAll(room);

    await whileLocked(room, `tournaments where id = '${locked}'`, async () => {
      await computePayouts(parts, hosts);
      expect(await room.balance(member)).toBe(100_000);
      expect(room.logged).toMatchObject([
        { level: 'warn', cause: expect.stringMatching(/^Debt \d+ could not be paid: .*lock/) },
      ]);
    });
  });

  roomTest('puts off the closing of an event’s books, which is no error', async (room) => {
    const id = await room.dueEvent({ minPlayers: 9 });
    const { parts, hosts } = await startAll(room);
    const isSettled = async () =>
      (await room.db.sql`select from tournaments where id = ${id} and settled_at is not null`)
        .length > 0;

    await whileLocked(room, `tournaments where id = '${id}'`, () => computePayouts(parts, hosts));
    expect([room.logged.map(({ level }) => level), await isSettled()]).toEqual([['warn'], false]);
    await computePayouts(parts, hosts);
    expect(await isSettled()).toBe(true);
  });

  roomTest('holds up no other event’s actions', async (room) => {
    const [locked, free] = [await gather(room, 2), await gather(room, 2)];
    const { hosts, tick } = await startAll(room);
    await expect.poll(() => hosts.all().map(({ t }) => t.connected.size)).toEqual([2, 2]);
    await tick();
    const call = async ({ players }) => {
      const [first] = await nextTurn(players);
      return first.send(first.command({ type: 'call' }));
    };

    let stuck;
    await whileLocked(room, `private.open_hands where tournament_id = '${locked.id}'`, async () => {
      stuck = call(locked);
      await expect.poll(() => hosts.all().some((host) => host.commitAgeMs > 50)).toBe(true);
      expect(await call(free)).toBeNull();
    });
    expect(await stuck).toBeNull();
  });

  roomTest('lets no other lease run out', async (room) => {
    const ids = [await room.dueEvent(), await room.dueEvent()];
    const leases = await Promise.all(ids.map((id) => takeLease(room.db, id, 'holder')));
    await room.db.sql`update private.lease_terms set expires_at = now()`;
    await whileLocked(room, `private.lease_terms where tournament_id = '${ids[0]}'`, async () => {
      expect(await renewLeases(room.db.sql, leases)).toEqual(new Set(ids));
    });
    const live = await room.db
      .sql`select tournament_id from private.lease_terms where expires_at > now()`;
    expect(live).toEqual([{ tournamentId: ids[1] }]);
  });
});

describe('after the database’s clock has been set back', () => {
  const setBack = ({ db }: CardRoom) =>
    db.sql`update private.lease_terms set expires_at = expires_at + interval '8 hours'`;

  roomTest(
    'a dead host’s lease runs for no more than its term, and a released one is free',
    async (room) => {
      const id = await room.dueEvent();
      await room.fill(id, 2);
      await startTournaments(room.manualWorker().parts, { adopt: vi.fn() });
      await takeLease(room.db, id, 'dead');
      await setBack(room);
      await shortenOverlongLeases(room.db.sql);
      const overlong = await room.db.sql`
      select from private.lease_terms where expires_at > now() + interval '10 seconds'`;
      expect(overlong).toHaveLength(0);

      await releaseLeases(room.db.sql, 'dead', [id]);
      await setBack(room);
      expect(await findAdoptable(room.db.sql, 'another')).toEqual([id]);
    },
  );

  roomTest('a payment that failed is tried again at once', async (room) => {
    const [member] = await room.fill(await room.dueEvent({ minPlayers: 3 }), 1);
    const { parts, hosts } = await startAll(room);
    await room.db.sql`update tournament_debts set failed_at = now() + interval '8 hours'`;
    await computePayouts(parts, hosts);
    expect(await room.balance(member)).toBe(100_000);
  });
});
