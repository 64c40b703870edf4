import { readWorkers, reportWorker, retireWorker } from '../db/play/workers';
import type { Database } from '../db/pool';
import type { Reach } from '../live/reach';
import { WAKE } from '../live/subjects';
import { shortfallOf } from './fair-share';
import type { Hosts } from './host/hosts';
import type { Room } from './room';
import { startTournaments } from './start-tournaments';

export interface SharingTimes {
  /** Out of the players' reach for this long, a worker gives its events up. */
  cutOffMs: number;
  /** Workers that start or reconnect together see each other before any takes everything. */
  settleMs: number;
  /** After this, an event that another worker should have taken is anybody's. */
  unclaimedMs: number;
  /** Moving an event holds its play for a moment, so a passing surplus is left alone. */
  surplusMs: number;
}

const USUAL_TIMES: SharingTimes = {
  cutOffMs: 5000,
  settleMs: 1500,
  unclaimedMs: 3000,
  surplusMs: 10_000,
};

/** Few, since the worker whose share they are may only be busy loading the others. */
const UNCLAIMED_PER_RUN = 4;

const MAX_PROBLEMS = 10;

export interface Membership {
  /** For the admins to know it by. */
  name: string;
  times?: Partial<SharingTimes>;
}

/** One worker's part in dividing the tournaments among several. The leases alone keep it safe. */
export class Sharing {
  private readonly times: SharingTimes;
  private readySince: number | null = null;
  private surplusSince: number | null = null;
  private orphanedAt = new Map<string, number>();

  constructor(
    private readonly room: Room & { reach: Reach },
    private readonly hosts: Hosts,
    private readonly leaseDb: Database,
    private readonly membership: Membership,
  ) {
    this.times = { ...USUAL_TIMES, ...membership.times };
  }

  private get isCutOff(): boolean {
    return this.room.reach.silenceMs >= this.times.cutOffMs;
  }

  async report(problems: string[]): Promise<void> {
    const { reach, log } = this.room;
    const ready = this.readySince === null ? !reach.isLost : !this.isCutOff;
    await reportWorker(this.leaseDb.sql, {
      holder: this.hosts.holder,
      name: this.membership.name,
      ready,
      problems: problems.slice(0, MAX_PROBLEMS),
    });
    if (ready && this.readySince === null) log.info('In reach of the players, and ready to deal');
    if (!ready && this.readySince !== null)
      log.warn('No web process can be heard, so this worker stops dealing');
    this.readySince = ready ? (this.readySince ?? performance.now()) : null;
  }

  /** Any worker may start an event, and the one whose share it is then adopts it. */
  async start(): Promise<void> {
    if (this.room.reach.isLost) return;
    await startTournaments(this.room, { adopt: () => Promise.resolve(this.wakeAll()) });
  }

  async share(): Promise<void> {
    const { hosts, room } = this;
    if (this.isCutOff) return hosts.handOver();
    const readyMs = performance.now() - (this.readySince ?? Infinity);
    if (room.reach.isLost || readyMs < this.times.settleMs) return;

    const { workers, inPlay } = await readWorkers(room.db.sql);
    const shortfall = shortfallOf(
      hosts.holder,
      workers.filter(({ ready }) => ready),
      inPlay,
    );
    await hosts.adoptOrphans((ids) => this.choose(ids, Math.max(0, shortfall)));
    await this.shed(shortfall < 0);
  }

  /** Hands everything over, and has the others take it at once. */
  async retire(): Promise<void> {
    await this.hosts.handOver();
    await retireWorker(this.leaseDb.sql, this.hosts.holder);
    this.wakeAll();
  }

  private wakeAll(): void {
    this.room.bus.publish(WAKE, { job: 'share-tournaments' });
  }

  private choose(orphans: string[], wanted: number): string[] {
    const now = performance.now();
    this.orphanedAt = new Map(orphans.map((id) => [id, this.orphanedAt.get(id) ?? now]));
    // In an order of its own, so that the workers do not all go for the same ones.
    const ids = orphans
      .map((id) => ({ id, order: Math.random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ id }) => id);
    const unclaimed = ids
      .slice(wanted)
      .filter((id) => now - (this.orphanedAt.get(id) ?? now) >= this.times.unclaimedMs);
    return [...ids.slice(0, wanted), ...unclaimed.slice(0, UNCLAIMED_PER_RUN)];
  }

  /** One at a time, and the one with the fewest players to disturb. */
  private async shed(hasSurplus: boolean): Promise<void> {
    const now = performance.now();
    this.surplusSince = hasSurplus ? (this.surplusSince ?? now) : null;
    if (now - (this.surplusSince ?? Infinity) < this.times.surplusMs) return;
    const smallestFirst = this.hosts.all().sort((a, b) => a.t.connected.size - b.t.connected.size);
    await this.hosts.handOver(smallestFirst.slice(0, 1));
    this.wakeAll();
  }
}
