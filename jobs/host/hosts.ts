import { randomUUID } from 'node:crypto';
import {
  findAdoptable,
  releaseLeases,
  renewLeases,
  takeLease,
  type Lease,
} from '../../db/play/leases';
import { loadTournament } from '../../db/play/load';
import type { Database } from '../../db/pool';
import { findSeed } from '../../db/shuffle/secret';
import { envelopesFrom } from '../../engine/shuffle/envelopes';
import { decksFrom } from '../../engine/shuffle/method';
import { isPausedByError, pause } from '../../engine/tournament/clock/pause';
import { hasEnded } from '../../engine/tournament/results/payouts';
import { restoreTournament } from '../../engine/tournament/stored';
import { announceSeats } from '../../live/announce';
import { FEED_WINDOW } from '../../live/protocol';
import { codeOf } from '../../runtime/user-error';
import { FailureLog } from '../scheduler/failures';
import type { Room } from '../room';
import { Committer } from './committer';
import { Host, type Stop } from './host';
import { peopleSeated, tellPlayers } from './notices';
import { serveRequests } from './requests';
import { Retries } from './retries';

/** Postgres's classes for bad data and bad statements, which trying again will not cure. */
const OUR_FAULT = /^(21|22|23|42|54|P0)...$/;

/** Enough to take over hundreds in seconds, and to leave connections for those in play. */
const LOADS_AT_ONCE = 4;

/** The tournaments that this process hosts. */
export class Hosts {
  /** Events that could not be loaded, by id. */
  readonly unloadable = new Set<string>();
  readonly holder = randomUUID();
  private readonly committer: Committer;
  private readonly loadFailures: FailureLog;
  private readonly retries = new Retries();
  private readonly loading = new Set<string>();
  private readonly running = new Map<string, Host>();
  /** Why each event that this process has yet to load again was dropped. */
  private readonly interruptions = new Map<string, Stop>();

  /** `leaseDb` is a connection of its own, so that a busy pool cannot let a lease run out. */
  constructor(
    private readonly room: Room,
    private readonly leaseDb: Database,
  ) {
    this.committer = new Committer(room.db);
    this.loadFailures = new FailureLog(room.log, 'Could not load a tournament, and will try again');
  }

  all(): Host[] {
    return [...this.running.values()];
  }

  /** Those that the jobs may change. */
  working(): Host[] {
    return this.all().filter(({ t }) => !isPausedByError(t));
  }

  /** Loads again what it dropped itself, and takes over the other events in play with no host. */
  async adoptOrphans(choose = (ids: string[]): string[] => ids): Promise<void> {
    if (this.room.canStore?.() === false) return;
    const dropped = new Set([...this.unloadable, ...this.interruptions.keys()]);
    const ids = await findAdoptable(this.room.db.sql, this.holder);
    for (const id of dropped) {
      if (ids.includes(id)) continue;
      this.unloadable.delete(id);
      this.interruptions.delete(id);
    }
    const orphans = ids.filter((id) => !this.running.has(id) && this.retries.isDue(id));
    const own = orphans.filter((id) => dropped.has(id));
    const queue = [...own, ...choose(orphans.filter((id) => !dropped.has(id)))].values();
    const load = async (): Promise<void> => {
      for (const id of queue) await this.adopt(id);
    };
    await Promise.all(Array.from({ length: LOADS_AT_ONCE }, load));
  }

  async adopt(tournamentId: string): Promise<void> {
    if (this.loading.has(tournamentId) || this.running.has(tournamentId)) return;
    this.loading.add(tournamentId);
    try {
      const lease = await takeLease(this.room.db, tournamentId, this.holder);
      if (lease) await this.open(lease);
      this.unloadable.delete(tournamentId);
    } catch (error) {
      this.unloadable.add(tournamentId);
      this.retries.noteSetback(tournamentId);
      this.loadFailures.note(error, { tournamentId });
    } finally {
      this.loading.delete(tournamentId);
    }
  }

  async renewLeases(): Promise<void> {
    const hosts = this.all();
    if (hosts.length === 0) return;
    const leases = hosts.map((host) => host.lease);
    const held = await renewLeases(this.leaseDb.sql, leases);
    for (const host of hosts) {
      if (!held.has(host.lease.tournamentId)) host.stop({ reason: 'lease-lost' });
    }
  }

  /** Without a list it gives up everything, also what it has dropped and not yet loaded again. */
  async handOver(hosts?: Host[]): Promise<void> {
    await Promise.all((hosts ?? this.all()).map((host) => host.handOver()));
    const ids = hosts?.map((host) => host.lease.tournamentId) ?? null;
    if (ids?.length !== 0) await releaseLeases(this.leaseDb.sql, this.holder, ids);
  }

  private async open(lease: Lease): Promise<void> {
    const { db, bus, sealer, dealer } = this.room;
    const { tournamentId } = lease;
    const loaded = await loadTournament(db.sql, sealer, tournamentId, FEED_WINDOW);
    const seed = await findSeed(db.sql, sealer, tournamentId);
    const checkable = seed && { deck: decksFrom(seed), envelope: envelopesFrom(seed) };
    const t = restoreTournament(loaded.rules, loaded.stored, { ...dealer, ...checkable });
    const last = this.interruptions.get(tournamentId);
    this.interruptions.delete(tournamentId);
    if (last && isFault(last) && !hasEnded(t) && !isPausedByError(t)) pause(t, 'error');
    // A commit that was in flight when the machine fell asleep lands on waking, and hides the gap.
    t.format.afterDowntime(
      t,
      Math.max(loaded.downtimeMs, last?.reason === 'slept' ? last.sleptMs : 0),
    );

    const event = { tournamentId, tournamentName: loaded.name };
    const host = new Host(this.room, this.committer, lease, event, t, loaded.feed, (stop) => {
      stopServing();
      this.running.delete(tournamentId);
      this.report(tournamentId, stop);
    });
    const stopServing = serveRequests(host, this.room);
    this.running.set(tournamentId, host);
    host.step();
    const { epoch } = lease;
    this.room.log.info({ tournamentId, epoch, entries: t.entries.length }, 'Hosting a tournament');

    if (t.progress.pause?.reason !== 'starting') return;
    if (t.format.directed) announceSeats(bus, peopleSeated(t), tournamentId);
    else tellPlayers(bus, peopleSeated(t), 'seated', event);
  }

  private report(tournamentId: string, stop: Stop): void {
    this.room.meters?.hostStopped(stop.reason);
    if (stop.reason === 'ended' || stop.reason === 'handed-over') {
      const message =
        stop.reason === 'ended' ? 'A tournament has ended' : 'Handed a tournament over';
      return this.room.log.info({ tournamentId }, message);
    }
    this.interruptions.set(tournamentId, stop);
    this.retries.noteSetback(tournamentId);
    const details = {
      tournamentId,
      reason: stop.reason,
      err: 'error' in stop ? stop.error : undefined,
    };
    if (isFault(stop)) this.room.log.error(details, 'An error has paused a tournament');
    else this.room.log.warn(details, 'Play was interrupted, and goes on from what is stored');
  }
}

function isFault(stop: Stop): boolean {
  if (stop.reason === 'commit-failed') return OUR_FAULT.test(codeOf(stop.error) ?? '');
  return stop.reason === 'fault';
}
