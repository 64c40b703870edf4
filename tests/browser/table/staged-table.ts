import type { Page, WebSocketRoute } from '@playwright/test';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { SOCKET_PATH, type ClientMessage } from '../../../live/protocol';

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
};

/** Stands in for the room's socket, to hold the real page still at a moment of the test's choosing. */
export async function stageTable(page: Page): Promise<(view: TableView) => void> {
  const watched = new Set<string>();
  let socket: WebSocketRoute | undefined;
  let view: TableView | undefined;
  let seq = 1;

  function snapshot(topic: string): void {
    const states: Record<string, unknown> = {
      event: { summary: SUMMARY, feed: [] },
      table: view,
      seat: { status: 'playing', table: view?.number, seat: view?.own?.seat, movedBecause: null },
    };
    const state = states[topic.split(':')[0]];
    if (view && state)
      socket?.send(JSON.stringify({ type: 'snapshot', topic, seq, now: 6000, state }));
  }

  await page.routeWebSocket(`**${SOCKET_PATH}`, (opened) => {
    socket = opened;
    opened.onMessage((data) => {
      const message = JSON.parse(String(data)) as ClientMessage;
      if (message.type !== 'watch') return;
      watched.add(message.topic);
      snapshot(message.topic);
    });
  });

  return (next) => {
    view = next;
    seq++;
    for (const topic of watched) snapshot(topic);
  };
}
