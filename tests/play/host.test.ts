import { describe, expect } from 'vitest';
import { resetSecret } from '../../club/hands/reset-secret';
import { checkFingerprint } from '../../db/fingerprint';
import { findAdoptable, holdLease, LeaseLostError, takeLease } from '../../db/play/leases';
import { refuse } from '../../engine/outcome';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { checkHealth } from '../../jobs/monitoring/health';
import { startTournaments } from '../../jobs/start-tournaments';
import { createLocalBus } from '../../live/bus';
import { eventTopic, seatTopic, tableTopic } from '../../live/protocol';
import { createSealer } from '../../runtime/sealing';
import { lacks } from '../support/programs';
import { roomTest, type CardRoom } from './card-room';
import { arrive, checkOrCall, gather, nextTurn, type Player } from './player';

const storedSteps = async (room: CardRoom) =>
  (await room.db.sql`select steps from private.open_hands`)[0].steps;

const expireLeases = (room: CardRoom) =>
  room.db.sql`update private.lease_terms set expires_at = now()`;

/** A hand in progress on a worker that renews no lease and adopts nothing by itself. */
async function midHand(room: CardRoom, count = 3) {
  const { id, players } = await gather(room, count);
  const worker = room.manualWorker();
  await startTournaments(worker.parts, worker.hosts);
  await expect.poll(() => players.every((player) => player.table())).toBe(true);
  advanceBlinds(worker.hosts);
  return { id, players: await nextTurn(players), ...worker };
}

/** Runs `work` while another transaction holds the lease's row, as a slow commit would. */
async function whileLeaseIsLocked(room: CardRoom, work: () => Promise<void>) {
  await room.db.transaction(async (tx) => {
    await tx`select from private.leases for no key update`;
    await work();
  });
}

/** Whether the player is told that there is a host, on each topic that a table's page watches. */
const seesHost = ({ client }: Player, id: string) =>
  [eventTopic(id), seatTopic(id), tableTopic(id, 0)].map((topic) => client.read(topic).inPlay);

const clockRuns = ({ client }: Player, id: string) => client.playNow(id) < client.playNow(id);

describe('commands', () => {
  roomTest('an illegal, late or repeated action is refused and changes nothing', async (room) => {
    const { players } = await midHand(room);
    const [first, second] = players;
    expect(await second.send(first.command({ type: 'fold' }))).toBe('not-your-turn');
    expect(await first.send(first.command({ type: 'check' }))).toBe('cannot-check');
    expect(await first.send(first.command({ type: 'raise', to: 99 }))).toBe('raise-too-small');
    expect(await first.send(first.command({ type: 'raise', to: 100.5 }))).toBe('raise-not-whole');
    expect(await storedSteps(room)).toEqual([]);

    const raise = first.command({ type: 'raise', to: 150 });
    expect(await Promise.all([first.send(raise), first.send(raise)])).toEqual([null, 'turn-over']);
    expect(await storedSteps(room)).toEqual([150]);
  });

  roomTest('only those who are seated can act, and nobody during a pause', async (room) => {
    const { id, players } = await midHand(room);
    const fold = players[0].command({ type: 'fold' });
    expect(await arrive(room, id).send(fold)).toBe('not-signed-in');
    expect(await arrive(room, id, await room.member()).send(fold)).toBe('not-seated');

    await room.floor(id, { type: 'pause' });
    expect(await players[0].send(fold)).toBe('paused');
    await room.floor(id, { type: 'resume' });
    expect(await players[0].send(fold)).toBeNull();
  });
});

describe.skipIf(lacks('postgres', 'the tests of row locks'))('commit, then tell', () => {
  roomTest(
    'nobody hears of an action, or sees it in a snapshot, until it is stored',
    async (room) => {
      const { id, players, hosts } = await midHand(room);
      const [host] = hosts.all();
      const potOf = (player) => player.table()?.hand.players.reduce((sum, { bet }) => sum + bet, 0);
      let acknowledged = false;
      let visitor;

      await whileLeaseIsLocked(room, async () => {
        void players[0]
          .send(players[0].command({ type: 'call' }))
          .then(() => (acknowledged = true));
        await expect.poll(() => host.t.tables.open.get(0).openHand.hand.steps).toEqual(['call']);
        visitor = arrive(room, id);
        visitor.watchTable(0);
        await expect.poll(() => host.commitAgeMs).toBeGreaterThan(1500);

        const stalledAt = host.t.progress.now;
        await expect.poll(() => host.commitAgeMs).toBeGreaterThan(2500);
        expect(host.t.progress.now).toBe(stalledAt);
        expect([acknowledged, potOf(players[1]), visitor.table()]).toEqual([false, 75, null]);
      });

      await expect
        .poll(() => [acknowledged, potOf(players[1]), potOf(visitor)])
        .toEqual([true, 125, 125]);
    },
  );

  roomTest(
    'watchers are told of a host that has fallen silent, and of its return',
    async (room) => {
      const { id, players } = await midHand(room);
      const [player] = players;
      await whileLeaseIsLocked(room, async () => {
        void player.send(player.command({ type: 'call' }));
        await expect.poll(() => seesHost(player, id)).toEqual([false, false, false]);
        expect(clockRuns(player, id)).toBe(false);
      });
      await expect.poll(() => seesHost(player, id)).toEqual([true, true, true]);
      await expect.poll(() => clockRuns(player, id)).toBe(true);
      expect(player.isToAct()).toBe(false);
    },
  );

  roomTest('a taker ends the backend of a holder that froze in mid-commit', async (room) => {
    const id = await room.dueEvent();
    const frozen = await takeLease(room.db, id, 'frozen');
    expect(await takeLease(room.db, id, 'taker')).toBeNull();
    await expireLeases(room);

    let taken;
    const commit = room.db.transaction(async (tx) => {
      await holdLease(tx, frozen);
      taken = await takeLease(room.db, id, 'taker');
    });
    await expect(commit).rejects.toThrow();
    expect(taken.epoch).toBe(frozen.epoch + 1);
    await expect(room.db.transaction((tx) => holdLease(tx, frozen))).rejects.toThrow(
      LeaseLostError,
    );
  });

  roomTest('an action whose commit is cut is sent again, and counts once', async (room) => {
    const { id, players } = await gather(room, 3);
    room.startWorkers();
    const [first] = await nextTurn(players);
    const cards = players.map((player) => player.table().own.cards);
    let answer;

    await whileLeaseIsLocked(room, async () => {
      answer = first.send(first.command({ type: 'raise', to: 200 }));
      const cutWaiters = () => room.db.sql`
        select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`;
      await expect.poll(cutWaiters).not.toHaveLength(0);
    });

    expect(await answer).toBeNull();
    expect(await storedSteps(room)).toEqual([200]);
    await nextTurn(players);
    expect(players.map((player) => player.table().own.cards)).toEqual(cards);
    expect(await room.feed(id)).toContainEqual({ type: 'paused', reason: 'recovering' });
  });
});

describe('a change of host', () => {
  roomTest('the same hand goes on with the same cards, and numbers never go back', async (room) => {
    const { players } = await gather(room, 3);
    const workers = room.startWorkers();
    const [first] = await nextTurn(players);
    await first.send(first.command({ type: 'call' }));
    await nextTurn(players);
    const hands = () => players.map((player) => [player.table().hand, player.table().own]);
    const before = hands();

    await workers.stop();
    room.startWorkers();
    const seqs = () =>
      first.received
        .filter(({ topic }) => topic?.startsWith('table'))
        .flatMap(({ seq }) => seq ?? [])
        // 0 only says that there is no host.
        .filter((seq) => seq > 0);
    await expect.poll(() => seqs().at(-1)).toBeGreaterThanOrEqual(2e9);
    await expect.poll(() => first.summary().pause).toBeNull();
    expect(hands()).toEqual(before);
    expect(seqs()).toEqual(seqs().toSorted((a, b) => a - b));

    for (const player of players) player.playBy(checkOrCall);
    await expect.poll(() => first.summary().handsPlayed).toBeGreaterThan(1);
  });

  roomTest('watchers are told at once of a host that stops', async (room) => {
    const { id, players, hosts } = await midHand(room);
    const [player] = players;
    await hosts.handOver();
    // Its answer comes after whatever the socket was sent before.
    await player.send({ type: 'chat', table: 0, text: 'Dealer?' });
    expect(seesHost(player, id)).toEqual([false, false, false]);
    expect(clockRuns(player, id)).toBe(false);

    await hosts.adoptOrphans();
    await expect.poll(() => seesHost(player, id)).toEqual([true, true, true]);
  });

  roomTest('a host that has been replaced writes and tells nothing', async (room) => {
    const { id, players, hosts } = await midHand(room);
    await expireLeases(room);
    await room.manualWorker({ bus: createLocalBus(() => {}) }).hosts.adopt(id);

    const events = () => players[1].received.filter(({ type }) => type === 'table').length;
    const heard = events();
    void players[0].send(players[0].command({ type: 'fold' }));
    await expect.poll(() => hosts.all()).toEqual([]);
    expect(await storedSteps(room)).toEqual([]);
    expect(events()).toBe(heard);
  });

  roomTest('after long downtime, play waits until most players are back', async (room) => {
    const { id, players, hosts } = await midHand(room);
    await hosts.handOver();
    for (const player of players.slice(1)) player.client.close();
    await room.db.sql`update tournament_progress set updated_at = now() - interval '6 minutes'`;

    const next = room.manualWorker().hosts;
    await next.adoptOrphans();
    const [{ t }] = next.all();
    await expect.poll(() => t.connected.size).toBe(1);
    advanceBlinds(next);
    expect(t.progress.pause.reason).toBe('downtime');

    arrive(room, id, players[1].playerId);
    await expect.poll(() => t.connected.size).toBe(2);
    advanceBlinds(next);
    expect(t.progress.pause.reason).toBe('recovering');
  });

  roomTest('stopping releases an event that was dropped and not yet loaded again', async (room) => {
    const { id, hosts } = await midHand(room);
    hosts.all()[0].stop({ reason: 'commit-failed', error: new Error('The connection was cut') });
    expect(await findAdoptable(room.db.sql, 'another')).toEqual([]);
    await hosts.handOver();
    expect(await findAdoptable(room.db.sql, 'another')).toEqual([id]);
  });

  roomTest('a lost secret stops play, until the open hands are voided on purpose', async (room) => {
    const { id, players, hosts, parts } = await midHand(room);
    const sealer = createSealer('another secret');
    await checkFingerprint(room.db.sql, parts.sealer.fingerprint);
    await players[0].send(players[0].command({ type: 'raise', to: 900 }));
    expect(await resetSecret(room.db, parts.sealer)).toEqual(refuse('same-secret'));
    expect(await resetSecret(room.db, sealer)).toEqual(refuse('room-running'));

    await hosts.handOver();
    const next = room.manualWorker({ sealer }).hosts;
    await next.adoptOrphans();
    expect(checkHealth([], next).problems).toEqual([`Tournament ${id} cannot be loaded.`]);
    expect(await storedSteps(room)).toEqual([900]);

    await expireLeases(room);
    expect(await resetSecret(room.db, sealer)).toEqual({ ok: true, voided: 1 });
    await next.adoptOrphans();
    await expect.poll(() => next.all()[0].t.connected.size).toBe(3);
    advanceBlinds(next);
    await expect.poll(() => players[0].table().hand?.number).toBe(2);
    expect(players[0].table().occupants.map(({ stack }) => stack)).toEqual([
      10_000, 10_000, 10_000,
    ]);
    expect(checkHealth([], next).ok).toBe(true);
  });
});

roomTest(
  'an error pauses its own tournament, and stores nothing of the broken step',
  async (room) => {
    const broken = await midHand(room);
    const other = await gather(room, 2);
    await startTournaments(broken.parts, broken.hosts);
    await expect.poll(() => other.players.every((player) => player.table())).toBe(true);

    broken.hosts.all()[0].step((t) => {
      t.entries[0].stack += 1;
      t.journal.entries.add(t.entries[0]);
      throw new Error('A bug');
    });
    await broken.hosts.adoptOrphans();
    advanceBlinds(broken.hosts);

    await expect.poll(() => broken.players[0].summary().pause).toBe('error');
    expect(checkHealth([], broken.hosts)).toEqual({
      ok: false,
      problems: [`Tournament ${broken.id} was paused by an error.`],
    });
    const [toAct] = await nextTurn(other.players);
    expect(await toAct.send(toAct.command({ type: 'call' }))).toBeNull();
    expect(await room.floor(broken.id, { type: 'resume' })).toBeNull();
    expect(checkHealth([], broken.hosts).ok).toBe(true);
  },
);
