import type { Backend } from '../backend';
import { spawnRoom, type RoomProcess } from '../room-process';
import { until } from '../until';
import type { Clock } from './clock';
import type { Relay } from './relay';
import type { Witness } from './witness';

/** A span, by the monotonic clock, in which no host could deal. */
export interface Outage {
  from: number;
  to: number;
}

/** The room under attack, whichever process that is just now, and those who watch it. */
export class Stage {
  /** Each group plays one event after another, beside the other groups. */
  readonly groups: Witness[][] = [];
  readonly outages: Outage[] = [];
  readonly rooms: RoomProcess[] = [];
  url = '';
  longestSilenceMs = 0;

  constructor(
    readonly backend: Backend,
    readonly relay: Relay,
    readonly clock: Clock,
  ) {}

  get witnesses(): Witness[] {
    return this.groups.flat();
  }

  get acknowledged(): number {
    return acknowledgedTo(this.witnesses);
  }

  spawn(): RoomProcess {
    const room = spawnRoom({
      ...this.backend.env,
      ...this.clock.env,
      DATABASE_URL: this.relay.url,
      SHUFFLEUP_PACE: '0.02',
    });
    this.rooms.push(room);
    return room;
  }

  /** Starts another process, and sends the players to it as a proxy would. */
  async open(): Promise<void> {
    this.url = await this.spawn().url;
    for (const { client } of this.witnesses) client.probe();
  }

  /** Waits until the room has acknowledged some more actions. */
  async playOn(actions: number): Promise<void> {
    const target = this.acknowledged + actions;
    await until('play goes on', () => this.acknowledged >= target);
  }

  async playOnEverywhere(): Promise<void> {
    const before = this.groups.map(acknowledgedTo);
    await until('play goes on in every event', () =>
      this.groups.every((group, index) => acknowledgedTo(group) > (before[index] ?? 0)),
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

function acknowledgedTo(witnesses: readonly Witness[]): number {
  return witnesses.reduce((sum, witness) => sum + witness.acknowledged, 0);
}
