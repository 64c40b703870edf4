import { describe, expect, onTestFinished, test } from 'vitest';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { startBackend } from '../../bench/backend';
import { EventRecord } from '../../bench/chaos/record';
import { findChargedOutages, findLosses } from '../../bench/chaos/verdict';
import { Witness } from '../../bench/chaos/witness';
import { spawnRoom, type RoomProcess } from '../../bench/room-process';
import { until } from '../../bench/until';
import { createTournament } from '../../club/tournaments/save';
import { audit } from '../../db/audit/audit';
import { openSession } from '../../db/members/sessions';
import { readWorkers } from '../../db/play/workers';
import { listStructures } from '../../db/structures/structures';
import { secureRandom } from '../../runtime/random';
import { createTeardown } from '../../runtime/teardown';
import { ok, servicesOn } from '../db/club';
import { checkOrCall, shove } from '../play/player';
import { buildOnce } from '../support/cli';
import { lacks } from '../support/programs';
import { startNats } from './nats-server';

const PASSWORD = 'a-password-for-nats';
const PLAYERS = 4;
const TESTS = 'the test of several machines';

type Process = RoomProcess & { role: string; instance: string; origin: string };

const entriesOf = ({ log }: RoomProcess) => log.map((line) => JSON.parse(line));

async function healthOf({ origin }: Process) {
  const response = await fetch(`${origin}/healthz`);
  return [response.status, (await response.json()).problems];
}

async function metricsOf(process: Process): Promise<Record<string, number>> {
  const { metrics } = entriesOf(process).find(({ msg }) => msg === 'Started');
  const lines = (await (await fetch(metrics)).text()).match(/^\w.*$/gm);
  return Object.fromEntries(
    lines.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]),
  );
}

async function kill({ child, exited }: RoomProcess): Promise<void> {
  child.kill('SIGKILL');
  await exited;
}

describe.skipIf(lacks('postgres', TESTS) || lacks('nats-server', TESTS))(
  'two web processes and two workers',
  () => {
    test(
      'lose nothing when one of each is killed and NATS restarts',
      { timeout: 500_000 },
      async () => {
        await buildOnce('cli');
        await buildOnce('web');
        const teardown = createTeardown();
        onTestFinished(teardown.run, 120_000);
        const backend = await startBackend(teardown);
        const { db } = backend;
        const nats = await startNats(
          `authorization { user: room, password: ${PASSWORD}, timeout: 60 }`,
        );
        const NATS_URL = `nats://room:${PASSWORD}@${(await nats.link()).address}`;

        async function start(instance: string): Promise<Process> {
          const [role] = instance.split('-');
          const own = {
            SHUFFLEUP_INSTANCE: instance,
            SHUFFLEUP_METRICS_PORT: '0',
            SHUFFLEUP_PACE: '0.02',
          };
          const room = spawnRoom({ ...backend.env, NATS_URL, ...own }, ['--role', role]);
          teardown.add(() => kill(room));
          return { ...room, role, instance, origin: new URL(await room.url).origin };
        }
        // All at once, on an empty database.
        const all = await Promise.all(['web-1', 'web-2', 'worker-1', 'worker-2'].map(start));
        const [web1, web2, worker1, worker2] = all;
        expect(
          all.flatMap(entriesOf).filter(({ msg }) => msg === 'Updated the database'),
        ).toHaveLength(1);
        const workers = async () =>
          (await readWorkers(db.sql)).workers.filter(({ ready }) => ready);
        const shares = async () => (await workers()).map(({ tournaments }) => tournaments);
        await expect.poll(shares).toEqual([0, 0]);

        // Each event has players on both web processes, who go to the other when theirs is gone.
        let webs = [web1, web2];
        const [{ id: structureId }] = await listStructures(db.sql);
        const witnesses: Witness[] = [];
        const records: EventRecord[] = [];
        for (const name of ['East', 'West']) {
          const terms = {
            type: 'SNG',
            maxPlayers: PLAYERS,
            seatsPerTable: 3,
            buyInCents: 100,
            actionSeconds: 120,
          } as const;
          const { id } = ok(
            await createTournament(servicesOn(db), { name, structureId, ...terms }),
          );
          const record = new EventRecord(id);
          records.push(record);
          for (let seat = 0; seat < PLAYERS; seat++) {
            const roomUrl = () => webs[seat % webs.length].origin;
            const witness = await Witness.join(servicesOn(db), `${name} ${seat}`, {
              roomUrl,
              random: secureRandom(),
            });
            teardown.add(witness.close);
            // Nobody busts this way, so every fault comes in mid-event.
            witness.policy = checkOrCall;
            witness.play(record);
            await witness.register(record);
            witnesses.push(witness);
          }
        }
        const acknowledged = ({ playerId }: Witness) =>
          records
            .flatMap(({ actions }) => [...actions])
            .filter(([turn, sent]) => turn.endsWith(playerId) && sent.acknowledgedAt !== null)
            .length;
        async function everybodyPlays(): Promise<void> {
          const before = witnesses.map(acknowledged);
          await until('everybody has acted twice more', () =>
            witnesses.every((one, at) => acknowledged(one) > before[at] + 1),
          );
        }

        await everybodyPlays();
        await until('each worker has one event', async () => (await shares()).join() === '1,1');
        await everybodyPlays();
        for (const process of all) await expect.poll(() => healthOf(process)).toEqual([200, []]);
        expect((await fetch(`${worker1.origin}/`)).status).toBe(404);
        expect(await metricsOf(web1)).toMatchObject({
          shuffleup_sockets: PLAYERS,
          shuffleup_bus_connected: 1,
        });
        const measured = await metricsOf(worker1);
        expect(measured).toMatchObject({
          shuffleup_tournaments: 1,
          shuffleup_players_connected: PLAYERS,
        });
        expect(measured['shuffleup_actions_total{outcome="accepted"}']).toBeGreaterThan(0);
        expect(measured.shuffleup_commit_seconds_count).toBeGreaterThan(0);
        expect(measured.nodejs_eventloop_lag_p99_seconds).toBeGreaterThan(0);
        expect(
          measured['shuffleup_job_lag_seconds{job_name="advance-blinds"}'],
        ).toBeGreaterThanOrEqual(0);

        await until(
          'the leases have been renewed',
          async () =>
            (await db.sql`select from private.lease_terms where backend_pid is null`).length === 0,
        );
        webs = [web2];
        await Promise.all([kill(worker1), kill(web1)]);
        await everybodyPlays();
        expect(await shares()).toEqual([2]);

        await nats.kill();
        const from = Date.now();
        for (const process of [web2, worker2]) {
          await expect.poll(() => healthOf(process)).toEqual([503, ['NATS does not answer.']]);
        }
        await expect.poll(async () => (await metricsOf(worker2)).shuffleup_tournaments).toBe(0);
        await expect.poll(workers).toEqual([]);
        await db.sql`update profiles set role = 'admin' where id = ${witnesses[0].playerId}`;
        const [cookie] = sessionCookie(
          await openSession(db.sql, witnesses[0].playerId),
          false,
        ).split(';');
        const floor = await (await fetch(`${web2.origin}/admin`, { headers: { cookie } })).text();
        expect(floor).toMatch(/cannot reach NATS.*No worker is ready.*worker-2.*Cut off/s);
        const outage = { from, to: Date.now() };
        await nats.start();
        await everybodyPlays();

        for (const witness of witnesses) witness.policy = shove;
        await until(
          'both events are paid',
          async () =>
            (await db.sql`select from tournaments where status <> 'completed'`).length === 0,
        );
        expect(await findLosses(backend, records)).toEqual([]);
        const spans = (await db.sql`select id, started_at, ended_at from tournaments`).map(
          (event) => ({ tournamentId: event.id, from: +event.startedAt, to: +event.endedAt }),
        );
        for (const span of spans)
          expect(await findChargedOutages(backend, span, [outage])).toEqual([]);
        expect(await audit(db)).toEqual([]);

        for (const { child, exited } of [worker2, web2]) {
          child.kill('SIGTERM');
          expect(await exited).toBe(0);
        }
        for (const process of all) {
          const { role, instance } = process;
          for (const entry of entriesOf(process)) {
            expect(entry).toMatchObject({
              role,
              instance,
              level: expect.stringMatching(/info|warn/),
            });
          }
          expect(process.log.join()).not.toContain(PASSWORD);
        }
      },
    );
  },
);
