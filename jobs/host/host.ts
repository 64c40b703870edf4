import { setTimeout as delay } from 'node:timers/promises';
import { transact, type Work } from '../../club/command';
import { commitOf, writesOf, type Commit } from '../../db/play/commit';
import { findEntrants, stopEntries } from '../../db/play/entrants';
import { holdLease, type Lease } from '../../db/play/leases';
import { runWrites } from '../../db/play/rows';
import { isPausedByError } from '../../engine/tournament/clock/pause';
import { advance, msUntilDue } from '../../engine/tournament/clock/time';
import type { Entrant } from '../../engine/tournament/entry';
import type { FeedItem } from '../../engine/tournament/feed';
import { renamePlayer } from '../../engine/tournament/hands/presence';
import { closeRegistration } from '../../engine/tournament/registration';
import { hasEnded } from '../../engine/tournament/results/payouts';
import { stillUnseated } from '../../engine/tournament/tables/late-entries';
import { takeJournal, type Tournament } from '../../engine/tournament/tournament';
import { HOST_PULSE_MS } from '../../live/host-pulse';
import type { PlayTopic, Snapshot } from '../../live/protocol';
import { batches, stoppages, type Delivery, type HandSoFar } from '../../live/subjects';
import type { Room } from '../room';
import { Broadcaster } from './broadcaster';
import type { Committer } from './committer';
import { noticesFor, type Named } from './notices';
import { PlayClock } from './play-clock';
import { Replies } from './replies';

/** Why a host stopped. After `fault` the event is paused until an admin has looked. */
export type Stop =
  | { reason: 'ended' | 'handed-over' | 'lease-lost' }
  | { reason: 'slept'; sleptMs: number }
  | { reason: 'commit-failed' | 'fault'; error: unknown };

/** What a commit stores, and what may be told once it has. */
interface Round {
  commit: Commit | null;
  release: () => void;
}

const TICK_MS = 500;

/**
 * A commit costs every process on its way about as much for one action as for ten. So a field of
 * hundreds of tables leaves this long from one to the next, and a smaller one never waits.
 */
const SPACING_MS_PER_TABLE = 0.0025;
const LONGEST_SPACING_MS = 10;

/**
 * The one writer of a running tournament. It plays in memory, stores whatever happened during one
 * commit in the next, and tells nobody anything until what it shows is durable.
 */
export class Host {
  private readonly broadcaster: Broadcaster;
  private readonly clock: PlayClock;
  private readonly replies = new Replies();
  private snapshotsDue: (() => void)[] = [];
  private lockedWorkDue: ((unseated: Entrant[]) => void)[] = [];
  private commandsDue: ((work: Work, unseated: Entrant[]) => Promise<void>)[] = [];
  private chat: Delivery[] = [];
  private timer: NodeJS.Timeout | undefined;
  private timerDueAt = Infinity;
  private heartbeatAt = -Infinity;
  private commitAt = -Infinity;
  private dirty = false;
  private flushing: Promise<void> | null = null;
  private accepting = true;
  private stopped = false;

  constructor(
    private readonly room: Room,
    private readonly committer: Committer,
    readonly lease: Lease,
    readonly event: Named,
    /** For reading. Change it only through `step`, `request` or `requestUnderLock`. */
    readonly t: Tournament,
    feed: FeedItem[],
    private readonly onStop: (stop: Stop) => void,
  ) {
    this.clock = new PlayClock(room, t.format.directed);
    this.broadcaster = new Broadcaster(lease.tournamentId, lease.epoch, t, feed);
  }

  /** Brings the clocks up to now, and then changes the tournament. */
  step(change?: (t: Tournament) => void): void {
    if (!this.accepting) return;
    const elapsedMs = this.clock.read(this.t.connected.size);
    if (typeof elapsedMs !== 'number') return this.stop({ reason: 'slept', ...elapsedMs });
    this.guarded(() => {
      advance(this.t, elapsedMs);
      change?.(this.t);
    });
    this.flush();
    this.setTimer();
  }

  /** Resolves once the change is durable, or to null if that will never be known. */
  request<T>(change: (t: Tournament) => T): Promise<T | null> {
    return this.replies.open((answer) => this.step((t) => answer(change(t))), this.accepting);
  }

  /** As `request`, with registration held still, and given the entries that have no seat yet. */
  requestUnderLock<T>(change: (t: Tournament, unseated: Entrant[]) => T): Promise<T | null> {
    return this.replies.open((answer) => {
      this.step(() => this.lockedWorkDue.push((unseated) => answer(change(this.t, unseated))));
    }, this.accepting);
  }

  /**
   * As `requestUnderLock`, for a change that also moves credits: the command joins the commit's
   * transaction. Each has a commit to itself, so it finds the rows as the last one left them.
   */
  runCommand<T>(command: (work: Work, unseated: Entrant[]) => Promise<T>): Promise<T | null> {
    return this.replies.open((answer) => {
      this.step(() => {
        this.commandsDue.push(async (work, unseated) => answer(await command(work, unseated)));
      });
    }, this.accepting);
  }

  snapshot(topic: PlayTopic, playerId: string | null, byToken = false): Promise<Snapshot | null> {
    return this.onceNumbered(() => this.broadcaster.snapshot(topic, playerId, byToken));
  }

  handSoFar(table: number): Promise<{ hand: HandSoFar | null } | null> {
    return this.onceNumbered(() => ({ hand: this.broadcaster.handSoFar(table) }));
  }

  /** Reads when every change so far has its number, and answers once those are durable. */
  private onceNumbered<T>(read: () => T): Promise<T | null> {
    return this.replies.open((answer) => {
      this.step(() => this.snapshotsDue.push(() => answer(read())));
    }, this.accepting);
  }

  /** Chat is in no commit, but keeps its place among the table's updates. */
  say(line: Delivery): void {
    this.step(() => this.chat.push(line));
  }

  rename(playerId: string, name: string): void {
    this.broadcaster.rename(playerId, name);
    if (this.t.byPlayer.has(playerId)) this.step((t) => renamePlayer(t, playerId, name));
  }

  /** How long the commit in flight has taken so far. */
  get commitAgeMs(): number {
    return this.clock.commitAgeMs;
  }

  /** Stores play time and sends a batch now, by whose number a gateway sees what it has missed. */
  beat(): void {
    this.heartbeatAt = -Infinity;
    this.step();
  }

  /** Stores and tells everything so far, and then stops. */
  async handOver(): Promise<void> {
    this.beat();
    this.accepting = false;
    await this.flushing;
    this.stop({ reason: 'handed-over' });
  }

  /** Drops the tournament from memory. The rows are the truth, and the next host loads them. */
  stop(stop: Stop): void {
    if (this.stopped) return;
    this.stopped = true;
    this.accepting = false;
    clearTimeout(this.timer);
    this.replies.abandon();
    this.onStop(stop);
    if (stop.reason === 'ended') return;
    const { lastBatch } = this.broadcaster;
    this.room.bus.publish(stoppages(this.lease.tournamentId), { lastBatch });
  }

  /** Null once the host has stopped: memory that saw a fault is never stored. */
  private guarded<T>(work: () => T): T | null {
    if (this.stopped) return null;
    try {
      return work();
    } catch (error) {
      this.stop({ reason: 'fault', error });
      return null;
    }
  }

  private setTimer(): void {
    const delayMs = Math.min(msUntilDue(this.t), TICK_MS);
    const dueAt = performance.now() + delayMs;
    if (this.stopped || dueAt >= this.timerDueAt) return;
    clearTimeout(this.timer);
    this.timerDueAt = dueAt;
    this.timer = setTimeout(() => {
      this.timerDueAt = Infinity;
      this.step();
    }, delayMs);
  }

  private flush(): void {
    this.dirty = true;
    this.flushing ??= this.commitWhileDirty();
  }

  private async commitWhileDirty(): Promise<void> {
    try {
      while (this.dirty && !this.stopped) {
        const { restMs } = this;
        if (restMs >= 1) await delay(restMs);
        // Whatever else has arrived in this turn of the event loop joins the same commit.
        await this.committer.endOfTurn();
        // And so does whatever has fallen due meanwhile.
        this.step();
        this.commitAt = performance.now();
        await this.commit();
      }
    } catch (error) {
      this.stop({ reason: 'commit-failed', error });
    } finally {
      this.flushing = null;
    }
  }

  private get restMs(): number {
    const spacingMs = Math.min(this.t.tables.open.size * SPACING_MS_PER_TABLE, LONGEST_SPACING_MS);
    return this.commitAt + spacingMs - performance.now();
  }

  private get isClosingDue(): boolean {
    return this.t.progress.registration === 'closing' && !isPausedByError(this.t);
  }

  private async commit(): Promise<void> {
    const locking = this.lockedWorkDue.length + this.commandsDue.length > 0 || this.isClosingDue;
    let round = locking ? null : this.guarded(() => this.takeRound());
    if (locking || round?.commit) {
      await this.clock.duringCommit(async () => {
        if (round?.commit) await this.committer.store(round.commit);
        else round = await this.storeUnderLock();
      });
    }
    if (!this.stopped) round?.release();
  }

  private storeUnderLock(): Promise<Round | null> {
    return transact(this.room, async (work) => {
      await holdLease(work.tx, this.lease);
      const round = await this.takeRoundUnderLock(work);
      // The host has stopped, so whatever a command has written must go too.
      if (!round) return { ok: false } as const;
      if (round.commit) await runWrites(work.tx, writesOf(round.commit));
      return round;
    }).then((round) => ('ok' in round ? null : round));
  }

  /** Closing and cancelling count the entries again, under the lock that registering takes. */
  private async takeRoundUnderLock(work: Work): Promise<Round | null> {
    const { tournamentId } = this.lease;
    await stopEntries(work.tx, tournamentId);
    const entrants = await findEntrants(work.tx, [tournamentId]);
    await this.commandsDue.shift()?.(work, stillUnseated(this.t, entrants));
    return this.guarded(() => {
      for (const change of this.lockedWorkDue.splice(0)) change(stillUnseated(this.t, entrants));
      if (this.isClosingDue) closeRegistration(this.t, stillUnseated(this.t, entrants));
      this.setTimer();
      return this.takeRound();
    });
  }

  private takeRound(): Round {
    const { t, broadcaster } = this;
    const { bus, sealer } = this.room;
    const { tournamentId } = this.lease;
    const journal = takeJournal(t);
    const ended = hasEnded(t);
    const heartbeat = performance.now() - this.heartbeatAt >= HOST_PULSE_MS;
    if (heartbeat) this.heartbeatAt = performance.now();
    this.dirty = this.commandsDue.length > 0;

    const commit = commitOf({ tournamentId, t, journal, sealer }, this.lease, heartbeat);
    const deliveries = broadcaster.deliveriesFor(journal).concat(this.chat.splice(0));
    const messages = heartbeat || deliveries.length > 0 ? broadcaster.batchesOf(deliveries) : [];
    const notify = noticesFor(this.event, t, journal);
    for (const make of this.snapshotsDue.splice(0)) make();
    const reply = this.replies.take();

    return {
      commit,
      release: () => {
        for (const batch of messages) bus.publish(batches(tournamentId), batch);
        reply();
        notify(bus);
        if (ended) this.stop({ reason: 'ended' });
      },
    };
  }
}
