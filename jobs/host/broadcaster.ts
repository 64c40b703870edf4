import type { Entry } from '../../engine/tournament/entry';
import type { FeedItem } from '../../engine/tournament/feed';
import { withNames } from '../../engine/tournament/floor/notes';
import type { Journal } from '../../engine/tournament/journal';
import { entryAt, playersAt, type Table } from '../../engine/tournament/tables/table';
import { shownEntry, tableOf, type Tournament } from '../../engine/tournament/tournament';
import {
  viewOwnHand,
  viewSeat,
  viewSummary,
  viewTable,
} from '../../engine/tournament/views/snapshots';
import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { TableEvent } from '../../engine/tournament/views/table-view';
import {
  eventTopic,
  FEED_WINDOW,
  seatTopic,
  tableTopic,
  type PlayTopic,
  type Snapshot,
} from '../../live/protocol';
import type { Batch, Delivery, HandSoFar, PrivateHand } from '../../live/subjects';
import { Ranks } from './ranks';
import { isTokenEntry } from './token-play';

/** Each host counts from its epoch times this, so numbers never go back across a change of host. */
export const NUMBERS_PER_EPOCH = 1e9;

/** Keeps a batch well under the size of message that a bus between machines will carry. */
const DELIVERIES_PER_BATCH = 200;

/** Everybody at every table watches the summary, so a larger field hears it less often. */
const SUMMARY_MIN_INTERVAL_MS = 500;
const SUMMARY_MS_PER_ENTRY = 0.5;

/** A routine summary may spend this share of that interval waiting to go with other news. */
const SUMMARY_WAIT_SHARE = 0.25;

/** Turns what the engine did into numbered messages, and makes the snapshots that match them. */
export class Broadcaster {
  private readonly base: number;
  private readonly ranks: Ranks;
  private batches = 0;
  private summaries = 0;
  private readonly tableUpdates = new Map<number, number>();
  private readonly seatUpdates = new Map<string, number>();
  private readonly toldRanks = new WeakMap<Entry, number>();
  private unsentItems = 0;
  private summaryStale = false;
  private summarySentAt = -Infinity;

  constructor(
    private readonly tournamentId: string,
    epoch: number,
    private readonly t: Tournament,
    private feed: FeedItem[],
  ) {
    this.base = epoch * NUMBERS_PER_EPOCH;
    this.ranks = new Ranks(t);
  }

  deliveriesFor(journal: Journal): Delivery[] {
    const deliveries: Delivery[] = [];
    const { now } = this.t.progress;
    if (journal.entries.size > 0) this.ranks.stacksChanged();
    for (const [table, events] of journal.tableEvents) {
      const topic = tableTopic(this.tournamentId, table.number);
      const seq = this.next(this.tableUpdates, table.number);
      if (events.some(({ type }) => type === 'chips-added')) this.summaryStale = true;
      const message = { type: 'table', topic, seq, now, events } as const;
      const turn = table.openHand?.turn;
      const toAct = turn ? entryAt(table, turn.legal.seat).playerId : undefined;
      const own = events.some(changesOwnHand) ? this.ownHands(table) : undefined;
      deliveries.push({ message, toAct, own });
    }
    for (const entry of journal.seats) {
      if (entry.bot || shownEntry(this.t, entry.playerId) !== entry) continue;
      deliveries.push(this.seatDelivery(entry));
    }
    this.noteSummary(journal);
    if (!journal.milestone && !this.isSummaryDue()) return deliveries;
    return [...deliveries, ...this.rankDeliveries(), this.summaryDelivery(journal)];
  }

  private seatDelivery(entry: Entry): Delivery {
    const topic = seatTopic(this.tournamentId);
    const seq = this.next(this.seatUpdates, entry.playerId);
    const seat = this.rankedSeat(entry);
    if (seat.rank !== undefined) this.toldRanks.set(entry, seat.rank);
    const { now } = this.t.progress;
    return { message: { type: 'seat', topic, seq, now, seat }, only: entry.playerId };
  }

  private rankedSeat(entry: Entry): SeatView {
    const seat = viewSeat(this.t, entry);
    const idle = entry.status === 'playing' && !tableOf(this.t, entry).openHand;
    return idle ? { ...seat, rank: this.ranks.of(entry.stack) } : seat;
  }

  /** A rank comes with the cards, so those who are dealt none, as in a break, are told apart. */
  private rankDeliveries(): Delivery[] {
    return [...this.t.tables.open.values()]
      .flatMap((table) => (table.openHand ? [] : playersAt(table)))
      .filter((entry) => !entry.bot && this.toldRanks.get(entry) !== this.ranks.of(entry.stack))
      .map((entry) => this.seatDelivery(entry));
  }

  private get summaryIntervalMs(): number {
    return Math.max(SUMMARY_MIN_INTERVAL_MS, this.t.progress.entries * SUMMARY_MS_PER_ENTRY);
  }

  private isSummaryDue(): boolean {
    return this.summaryStale && performance.now() - this.summarySentAt >= this.summaryIntervalMs;
  }

  get lastBatch(): number {
    return this.base + this.batches;
  }

  /** At least one, so that with no deliveries it makes a heartbeat. */
  batchesOf(deliveries: Delivery[]): Batch[] {
    const count = Math.max(1, Math.ceil(deliveries.length / DELIVERIES_PER_BATCH));
    return Array.from({ length: count }, (_, index) => ({
      number: this.base + ++this.batches,
      deliveries: deliveries.slice(
        index * DELIVERIES_PER_BATCH,
        (index + 1) * DELIVERIES_PER_BATCH,
      ),
    }));
  }

  /** Exact only straight after `deliveriesFor`, when every change so far has its number. */
  snapshot(topic: PlayTopic, playerId: string | null, byToken = false): Snapshot {
    const { t, tournamentId, base } = this;
    const shared = { type: 'snapshot', now: t.progress.now } as const;
    if (topic === eventTopic(tournamentId)) {
      const state = { summary: viewSummary(t), feed: this.feed };
      return { ...shared, topic, seq: base + this.summaries, state };
    }
    if (topic === seatTopic(tournamentId)) {
      const entry = shownEntry(t, playerId ?? '');
      const seq = base + (this.seatUpdates.get(playerId ?? '') ?? 0);
      return { ...shared, topic, seq, state: entry ? this.rankedSeat(entry) : null };
    }
    const number = Number(topic.slice(topic.lastIndexOf(':') + 1));
    const table = t.tables.open.get(number);
    const viewerId = byToken && !isTokenEntry(t, playerId) ? null : playerId;
    const state = table ? viewTable(t, table, viewerId) : null;
    if (table && state?.own) state.own.rank = this.ranks.of(entryAt(table, state.own.seat).stack);
    return {
      ...shared,
      topic: tableTopic(tournamentId, number),
      seq: base + (this.tableUpdates.get(number) ?? 0),
      state,
    };
  }

  /** Exact at the same moments as a snapshot. */
  handSoFar(number: number): HandSoFar | null {
    const table = this.t.tables.open.get(number);
    if (!table?.openHand) return null;
    const { hand, published } = table.openHand;
    return {
      number: table.openHand.number,
      seq: this.base + (this.tableUpdates.get(number) ?? 0),
      names: table.seats.flatMap((entry, index) =>
        entry ? { seat: index + 1, name: entry.name } : [],
      ),
      events: hand.events.slice(0, published),
    };
  }

  rename(playerId: string, name: string): void {
    const names = { [playerId]: name };
    this.feed = this.feed.map((item) => ({ ...item, event: withNames(item.event, names) }));
  }

  private ownHands(table: Table): PrivateHand[] {
    const own: PrivateHand[] = [];
    for (const entry of playersAt(table)) {
      const hand = entry.bot ? null : viewOwnHand(table, entry);
      if (!hand) continue;
      hand.rank = this.ranks.of(entry.stack);
      this.toldRanks.set(entry, hand.rank);
      own.push({ playerId: entry.playerId, byToken: entry.byToken === true, hand });
    }
    return own;
  }

  private next<Key>(counts: Map<Key, number>, key: Key): number {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return this.base + count;
  }

  private noteSummary({ feed, hands }: Journal): void {
    if (feed.length + hands.length > 0) this.summaryStale = true;
    if (feed.length === 0) return;
    const at = Date.now();
    const items = feed.slice(-FEED_WINDOW).map((item) => ({ ...item, at }));
    this.feed = [...this.feed, ...items].slice(-FEED_WINDOW);
    this.unsentItems += items.length;
  }

  private summaryDelivery({ milestone }: Journal): Delivery {
    const feed = this.feed.slice(Math.max(0, this.feed.length - this.unsentItems));
    this.unsentItems = 0;
    this.summaryStale = false;
    this.summarySentAt = performance.now();
    return {
      message: {
        type: 'event',
        topic: eventTopic(this.tournamentId),
        seq: this.base + ++this.summaries,
        now: this.t.progress.now,
        summary: viewSummary(this.t),
        feed,
      },
      mayWaitMs: milestone ? 0 : this.summaryIntervalMs * SUMMARY_WAIT_SHARE,
    };
  }
}

function changesOwnHand({ type }: TableEvent): boolean {
  return type === 'dealt' || type === 'board';
}
