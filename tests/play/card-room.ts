import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createStructure } from '../../club/structures/save';
import { connect } from '../../db/pool';
import { findTournament } from '../../db/tournaments/details';
import { readFeed } from '../../db/tournaments/feed';
import { readAllStandings } from '../../db/tournaments/standings';
import { randomDecks } from '../../engine/cards/deck';
import type { FloorCommand } from '../../engine/tournament/floor/commands';
import { paceAt } from '../../engine/tournament/hands/pace';
import { Hosts } from '../../jobs/host/hosts';
import { startWorkers } from '../../jobs/workers';
import { createLocalBus, type Bus } from '../../live/bus';
import { createGateway } from '../../live/gateway/gateway';
import type { SocketViewer } from '../../live/gateway/peer';
import { SOCKET_PATH } from '../../live/protocol';
import { floorCommands } from '../../live/subjects';
import { createLogger } from '../../runtime/log';
import { secureRandom } from '../../runtime/random';
import { ok, useClub } from '../db/club';

export type CardRoom = Awaited<ReturnType<typeof openCardRoom>>;

/** A test with a database, a bus and a gateway of its own, whose books must add up afterwards. */
export function roomTest(
  name: string,
  body: (room: CardRoom) => Promise<void>,
  openBus?: () => Promise<Bus>,
) {
  describe('live', () => {
    const club = useClub();
    test(name, async () => {
      await body(await openCardRoom(club, await openBus?.()));
      await club.expectSound();
    });
  });
}

async function openCardRoom(club: ReturnType<typeof useClub>, givenBus?: Bus) {
  const { db, sealer } = club;
  const logged: { level: string; msg: string }[] = [];
  const log = createLogger('warn', { write: (line) => logged.push(JSON.parse(line)) });
  const bus = givenBus ?? createLocalBus((err) => log.error({ err }, 'The bus failed'));
  club.bus = bus;
  const leaseDb = connect(club.url, { max: 1 });
  /** Stands in for the sessions table: a socket names its member in its address. */
  const sessions = new Map<string, SocketViewer>();

  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const gateway = createGateway({
    server,
    bus,
    log,
    authorize: async (request) => {
      const id = new URL(request.url, 'ws://room').searchParams.get('as');
      return { allowed: id !== 'banned', viewer: sessions.get(id) ?? null, address: 'here' };
    },
  });
  onTestFinished(async () => {
    await gateway.close();
    server.close();
    await leaseDb.close();
  });

  const room = {
    ...club,
    log,
    logged,
    sessions,

    socketUrl(playerId?: string) {
      if (playerId && !sessions.has(playerId)) {
        sessions.set(playerId, { playerId, name: `Member ${sessions.size + 1}`, muted: false });
      }
      return `ws://127.0.0.1:${server.address().port}${SOCKET_PATH}?as=${playerId ?? ''}`;
    },

    /** The real workers, on their real schedule. */
    startWorkers(pace = 0) {
      const workers = startWorkers({ db, leaseDb, bus, sealer, log, pace });
      onTestFinished(workers.stop);
      return workers;
    },

    /** A worker whose jobs run only when the test calls them. */
    manualWorker(overrides = {}) {
      const random = secureRandom();
      const dealer = { random, deck: randomDecks(random), pace: paceAt(0) };
      const parts = { db, bus, sealer, log, dealer, ...overrides };
      const hosts = new Hosts(parts, leaseDb);
      onTestFinished(() => hosts.handOver());
      return { parts, hosts };
    },

    /** An event that is due now, with a clock that no player runs out of by accident. */
    dueEvent: (input = {}) =>
      club.event({
        startsAt: input.type === 'SNG' ? null : new Date(),
        actionSeconds: 600,
        ...input,
      }),

    async structure(levels) {
      return ok(await createStructure(club, club.adminId, { name: 'For a test', levels })).id;
    },

    details: (id: string) => findTournament(db.sql, id),
    standings: (id: string) => readAllStandings(db.sql, id),
    feed: async (id: string) =>
      (await readFeed(db.sql, id, { limit: 100 })).rows.map((item) => item.event).reverse(),

    async floor(id: string, command: FloorCommand) {
      const outcome = await bus.request(floorCommands(id), {
        by: { playerId: club.adminId, name: 'Owner', bot: false },
        command,
      });
      return outcome ? outcome.refusal : 'unavailable';
    },

    /** Every debt is paid. */
    async settled(id: string) {
      const read = () =>
        db.sql`select from tournaments where id = ${id} and settled_at is not null`;
      await expect.poll(read, { timeout: 100_000 }).toHaveLength(1);
      return room.details(id);
    },
  };
  return room;
}
