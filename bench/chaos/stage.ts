import type { Backend } from '../backend';
import { spawnRoom, type RoomProcess } from '../room-process';
import { until } from '../until';
import type { Witness } from './witness';

/** A span, by the date, in which no host could deal. */
export interface Outage {
  from: number;
  to: number;
}

/** The room under attack, whichever process that is just now, and those who watch it. */
export class Stage {
  readonly witnesses: Witness[] = [];
  readonly outages: Outage[] = [];
  readonly rooms: RoomProcess[] = [];
  url = '';

  constructor(readonly backend: Backend) {}

  get acknowledged(): number {
    const sent = this.witnesses.flatMap((witness) => [...witness.sent.values()]);
    return sent.filter((action) => action.acknowledged).length;
  }

  spawn(): RoomProcess {
    const room = spawnRoom({ ...this.backend.env, SHUFFLEUP_PACE: '0.02' });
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

  async during(outage: () => Promise<unknown>): Promise<void> {
    const from = Date.now();
    await outage();
    this.outages.push({ from, to: Date.now() });
  }

  async killAll(): Promise<void> {
    for (const { child } of this.rooms) child.kill('SIGKILL');
    await Promise.all(this.rooms.map((room) => room.exited));
  }
}
