import { sumOf } from '../../engine/prizes/apportion';
import type { Backend } from '../backend';
import { spawnRoom, type RoomProcess } from '../room-process';
import { until } from '../until';
import type { Clock } from './clock';
import type { Relay } from './relay';
import type { Fixture } from './schedule';
import type { Outage } from './verdict';
import type { Witness } from './witness';

/**
 * A loopback address that no other run has. On a shared one, another run's room could get the port
 * of a room that was killed, and with it that room's players.
 */
const OWN_ADDRESS = `127.${1 + (process.pid >> 16)}.${(process.pid >> 8) & 255}.${process.pid & 255}`;

const SLOWLY = { everyMs: 100 };

/** The room under attack, whichever process that is just now, and those who watch it. */
export class Stage {
  readonly witnesses: Witness[] = [];
  readonly outages: Outage[] = [];
  readonly rooms: RoomProcess[] = [];
  /** Every event so far. */
  fixtures: readonly Fixture[] = [];
  url = '';
  longestSilenceMs = 0;

  constructor(
    readonly backend: Backend,
    readonly relay: Relay,
    readonly clock: Clock,
  ) {}

  get acknowledged(): number {
    return sumOf(this.fixtures.map(({ record }) => record.acknowledged));
  }

  get unfinished(): Fixture[] {
    return this.fixtures.filter(({ to }) => to === undefined);
  }

  spawn(): RoomProcess {
    const own = { DATABASE_URL: this.relay.url, SHUFFLEUP_PACE: '0.02' };
    const env = { ...this.backend.env, ...this.clock.env, ...own };
    const room = spawnRoom(env, ['--host', OWN_ADDRESS]);
    this.rooms.push(room);
    return room;
  }

  /** Starts another process, and sends the players to it as a proxy would. */
  async open(): Promise<void> {
    this.url = `http://${OWN_ADDRESS}:${new URL(await this.spawn().url).port}`;
    for (const { client } of this.witnesses) client.probe();
  }

  /** Waits until the room has acknowledged some more actions. */
  async playOn(actions: number): Promise<void> {
    const target = this.acknowledged + actions;
    await until('play goes on', () => this.acknowledged >= target, SLOWLY);
  }

  /** Waits until each event has ended, or has had another action or director's act acknowledged. */
  async playOnEverywhere(fixtures = this.unfinished): Promise<void> {
    const progressOf = ({ record }: Fixture): number => record.acknowledged + record.acts.length;
    await Promise.all(
      fixtures.map((fixture) => {
        const before = progressOf(fixture);
        const hasMoved = (): boolean => fixture.to !== undefined || progressOf(fixture) > before;
        return until(`play goes on in ${fixture.record.tournamentId}`, hasMoved, SLOWLY);
      }),
    );
  }

  async during(outage: () => Promise<unknown>): Promise<void> {
    const from = performance.now();
    await outage();
    this.outages.push({ from, to: performance.now() });
  }

  async killAll(): Promise<void> {
    for (const { child } of this.rooms) child.kill('SIGKILL');
    await Promise.all(this.rooms.map((room) => room.exited));
  }
}
