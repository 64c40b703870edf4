import { followTable, withOwnHand } from '../../engine/tournament/views/follow-table';
import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { TableView } from '../../engine/tournament/views/table-view';
import { FEED_WINDOW, type EventState, type Snapshot, type Update } from '../protocol';

export type TopicState = EventState | TableView | SeatView;

export interface Live<T> {
  /** Null until it has loaded, and where there is no such table or seat. */
  state: T | null;
  /** The server has answered at least once. */
  loaded: boolean;
  /** A host has the event. When it goes, `state` keeps what was last known. */
  inPlay: boolean;
  /** The play time at which `state` was true. */
  asOf: number;
}

export const NOT_LOADED: Live<never> = { state: null, loaded: false, inPlay: false, asOf: 0 };

/** Updates held while a snapshot is on its way. Past this, the next gap asks again. */
const MAX_HELD = 500;

/** One topic's state, kept exact by a snapshot and the numbered updates that follow it. */
export class Replica {
  current: Live<TopicState> = NOT_LOADED;
  private seq = 0;
  /** Not null while a snapshot is awaited. */
  private held: Update[] | null = null;

  constructor(
    private readonly askForSnapshot: () => void,
    private readonly onChange: (update: Update | null) => void,
  ) {}

  resync(): void {
    this.held ??= [];
    this.askForSnapshot();
  }

  /** A heartbeat's number shows a lost last message, and recovers from a lost snapshot. */
  expect(latest: number): void {
    if (this.held || latest > this.seq) this.resync();
  }

  /** Drops what was last known, unless a host still vouches for it. */
  forget(): void {
    if (this.current.inPlay || !this.current.state) return;
    this.current = { ...this.current, state: null };
    this.onChange(null);
  }

  receiveSnapshot({ seq, now, state }: Snapshot): void {
    const inPlay = seq > 0;
    if (inPlay && seq < this.seq && !this.held) return;
    const held = this.held ?? [];
    this.held = null;
    this.seq = seq;
    this.current = inPlay
      ? { state, loaded: true, inPlay, asOf: now }
      : { ...this.current, loaded: true, inPlay };
    this.onChange(null);
    for (const update of held) this.receiveUpdate(update);
  }

  receiveUpdate(update: Update): void {
    if (this.held) {
      if (this.held.length < MAX_HELD) this.held.push(update);
      return;
    }
    if (update.seq <= this.seq) return;
    const state = update.seq === this.seq + 1 ? applied(this.current.state, update) : null;
    if (!state) {
      this.resync();
      return;
    }
    this.seq = update.seq;
    this.current = { state, loaded: true, inPlay: true, asOf: update.now };
    this.onChange(update);
  }
}

function applied(state: TopicState | null, update: Update): TopicState | null {
  if (update.type === 'seat') return update.seat;
  if (!state) return null;
  if (update.type === 'table') {
    const view = update.events.reduce(followTable, state as TableView);
    return update.own ? withOwnHand(view, update.own) : view;
  }
  // A snapshot may already hold items that were waiting for this update.
  const { feed } = state as EventState;
  const fresh = update.feed.filter((item) => item.number > (feed.at(-1)?.number ?? 0));
  const merged = fresh.length === 0 ? feed : [...feed, ...fresh].slice(-FEED_WINDOW);
  return { summary: update.summary, feed: merged };
}
