import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GAMES } from '../../engine/event/kinds';
import { must } from '../../engine/invariant';
import { secureRandom } from '../../runtime/random';
import type { Teardown } from '../../runtime/teardown';
import { startBackend, type Backend } from '../backend';
import { EventRecord } from '../chaos/record';
import { TIGHT_CLOCKS } from '../chaos/schedule';
import { layTraps } from '../chaos/traps';
import { Witness } from '../chaos/witness';
import { startNats } from '../live/nats';
import { createEvent } from '../live/seed';
import { spawnRoom, type RoomProcess } from '../room-process';
import { wrapPostgres } from '../wrap-postgres';
import { Hearsay, logWriters } from './evidence';
import { addressOf, SERVICES, SUBNET, WORKERS, type Network, type WorkerName } from './network';

export const EVENTS_PER_WORKER = 2;
const PLAYERS_PER_EVENT = 3;
const BEAT_MS = 200;

/** A web process and two workers, with events in play that go on until they are told to end. */
export class Cluster {
  readonly rooms: RoomProcess[] = [];
  readonly witnesses: Witness[] = [];
  readonly records: EventRecord[] = [];
  readonly hearsay = new Hearsay();
  readonly openedAt = performance.now();

  private constructor(
    readonly network: Network,
    readonly backend: Backend,
    private readonly teardown: Teardown,
  ) {}

  static async open(network: Network, teardown: Teardown): Promise<Cluster> {
    const postgresBin = await wrapPostgres(teardown, (folder) => ({
      settings: { listen_addresses: '0.0.0.0', hba_file: join(folder, 'hba.conf') },
    }));
    const admitted = ['127.0.0.1/32', SUBNET].map((from) => `host all all ${from} scram-sha-256\n`);
    await writeFile(join(postgresBin, 'hba.conf'), admitted.join(''), { mode: 0o644 });
    const cluster = new Cluster(network, await startBackend(teardown, postgresBin), teardown);
    const roomUrl = await cluster.startProcesses();
    await layTraps(cluster.backend.db);
    await logWriters(cluster.backend.db.sql);
    for (let number = 1; number <= EVENTS_PER_WORKER * WORKERS.length; number++)
      await cluster.startEvent(number, roomUrl);
    return cluster;
  }

  /** Those whose lease the worker was the last to take, and still renews. */
  async eventsOf(worker: WorkerName): Promise<EventRecord[]> {
    const held = await this.backend.db.sql<{ id: string }[]>`
      select tournament_id as id from private.lease_terms
      join private.workers using (holder) where name = ${worker} and expires_at > now()`;
    return this.records.filter(({ tournamentId }) => held.some(({ id }) => id === tournamentId));
  }

  /** Changes with each renewal of the worker's leases. */
  async leaseEndOf(worker: WorkerName): Promise<string | undefined> {
    const [row] = await this.backend.db.sql<{ at: string }[]>`
      select max(expires_at)::text as at from private.lease_terms
      join pg_stat_activity on pid = backend_pid
      where client_addr = ${addressOf(worker, 'postgres')}::inet`;
    return row?.at;
  }

  /** Resolves to the address of the web process. */
  private async startProcesses(): Promise<string> {
    const { backend, network, rooms, teardown } = this;
    const nats = await startNats(teardown, SERVICES.nats);
    const env = { ...backend.env, NATS_URL: nats.url, SHUFFLEUP_PACE: '0.02' };
    const database = new URL(env.DATABASE_URL);
    database.hostname = SERVICES.postgres;
    database.searchParams.set('sslmode', 'disable');
    rooms.push(spawnRoom(env, ['--role', 'web']));
    for (const worker of WORKERS) {
      const own = { DATABASE_URL: database.href, SHUFFLEUP_INSTANCE: worker };
      rooms.push(spawnRoom({ ...env, ...own }, ['--role', 'worker'], network.namespaceOf(worker)));
    }
    teardown.add(async () => {
      for (const { child } of rooms) child.kill('SIGKILL');
      await Promise.all(rooms.map(({ exited }) => exited));
    });
    return must((await Promise.all(rooms.map(({ url }) => url)))[0]);
  }

  private async startEvent(number: number, url: string): Promise<void> {
    const id = await createEvent(this.backend, {
      ...TIGHT_CLOCKS,
      name: `Partition ${number}`,
      type: 'SNG',
      startsAt: null,
      game: GAMES[number % GAMES.length],
      maxPlayers: PLAYERS_PER_EVENT,
      buyInCents: 100,
    });
    const record = new EventRecord(id);
    this.records.push(record);
    for (let seat = 1; seat <= PLAYERS_PER_EVENT; seat++) {
      const witness = await Witness.join(this.backend, `Witness ${this.witnesses.length + 1}`, {
        roomUrl: () => url,
        random: secureRandom(),
        beatMs: BEAT_MS,
        onFrame: this.hearsay.hear,
      });
      this.witnesses.push(witness);
      this.teardown.add(witness.close);
      // With such deep stacks, nobody busts this way.
      witness.policy = ({ call }) => ({ type: call === 0 ? 'check' : 'call' });
      witness.play(record);
      await witness.register(record);
    }
  }
}
