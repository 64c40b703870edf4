import type { Page } from '@playwright/test';
import type { FeedEvent } from '../../../engine/tournament/feed';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import type { TableEvent, TableView } from '../../../engine/tournament/views/table-view';
import type { ChatLine } from '../../../live/protocol';

export const SUMMARY: Summary = {
  state: 'running',
  pause: null,
  break: null,
  level: { level: 24, small: 50_000, big: 100_000, ante: 10_000, duration: 10 },
  nextLevel: { level: 25, small: 60_000, big: 120_000, ante: 15_000, duration: 10 },
  anteKind: 'each',
  levelRemainingMs: 272_000,
  nextBreakRemainingMs: 872_000,
  nextHourlyBreakAt: null,
  lateRegistrationRemainingMs: null,
  handForHand: false,
  waitingForEntries: false,
  entries: 10_000,
  playersLeft: 27,
  averageStack: 3_703_704,
  tables: 1,
  handsPlayed: 81_000,
  poolCents: 10_000_000,
  paidPlaces: 1500,
  seats: 0,
  prizesLeftCents: null,
  chop: null,
};

export interface Stage {
  /** As a snapshot, with the viewer in the seat of `view.own`. */
  show: (view: TableView) => Promise<void>;
  /** As they would come in play. */
  play: (...events: TableEvent[]) => Promise<void>;
  say: (line: ChatLine) => Promise<void>;
  announce: (event: FeedEvent, summary?: Partial<Summary>) => Promise<void>;
}

/**
 * Stands in for the room's socket, to hold the real page still at a moment of the test's choosing.
 * It lives in the page, as `window.stage`, so that a script there can go through many moments with
 * no trip to the test. What it shows outlasts a reload.
 */
export async function stageTable(page: Page): Promise<Stage> {
  await page.addInitScript(standInForSocket, SUMMARY);
  const call =
    (method: keyof Stage) =>
    (...args: unknown[]) =>
      page.evaluate(([name, given]) => window.stage[name](...given), [method, args]);
  return { show: call('show'), play: call('play'), say: call('say'), announce: call('announce') };
}

function standInForSocket(summary: Summary): void {
  const watched = new Set<string>();
  const seqs = { event: 1, table: 1, seat: 1 };
  let staged = { view: undefined, summary, feed: [] };
  let socket: EventTarget | undefined;

  const receive = (message: object) =>
    socket?.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  function send(kind: string, message: object): void {
    const seq = ++seqs[kind];
    for (const topic of [...watched].filter((each) => each.startsWith(`${kind}:`))) {
      receive({ ...message, topic, seq, now: 6000 });
    }
  }
  function snapshot(kind: string): void {
    const { view, ...event } = staged;
    const seat = { status: 'playing', table: view?.number, seat: view?.own?.seat };
    const state = { event, table: view, seat: { ...seat, movedBecause: null } }[kind];
    if (view && state) send(kind, { type: 'snapshot', state });
  }
  function change(changes: object, kinds: string[]): void {
    staged = { ...staged, ...changes };
    sessionStorage.setItem('staged', JSON.stringify(staged));
    kinds.forEach(snapshot);
  }

  window.stage = {
    // The event's snapshot puts the clocks back to the staged moment.
    show: (view) => change({ view }, ['event', 'seat', 'table']),
    play: (...events) => send('table', { type: 'table', events }),
    say: (line) =>
      receive({
        type: 'chat',
        topic: [...watched].find((each) => each.startsWith('table:')),
        line,
      }),
    announce(event, changes) {
      const feed = [...staged.feed, { number: staged.feed.length + 1, at: Date.now(), event }];
      change({ feed, summary: { ...staged.summary, ...changes } }, ['event']);
    },
  };
  window.WebSocket = class extends EventTarget {
    readyState = 1;
    constructor() {
      super();
      staged = JSON.parse(sessionStorage.getItem('staged')) ?? staged;
      // oxlint-disable-next-line typescript/no-this-alias -- the page makes it, and the stage speaks through it
      socket = this;
      setTimeout(() => this.dispatchEvent(new Event('open')));
    }
    send(data: string): void {
      const { type, topic } = JSON.parse(data);
      if (type === 'unwatch') watched.delete(topic);
      if (type !== 'watch') return;
      watched.add(topic);
      setTimeout(() => snapshot(topic.split(':')[0]));
    }
    close(): void {}
  };
  setInterval(() => receive({ type: 'heartbeat', serverTime: Date.now(), latest: {} }), 5000);
}
