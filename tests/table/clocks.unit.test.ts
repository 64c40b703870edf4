import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createClocks, type Clocks } from '../../live/client/clocks';

let clocks: Clocks;
beforeEach(() => {
  vi.useFakeTimers();
  clocks = createClocks();
});
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => vi.advanceTimersByTime(ms);
const summaryAt = (now: number, pause = null) =>
  clocks.observe({ type: 'event', topic: 'event:t', seq: 1, now, summary: { pause } });
const snapshotAt = (now: number, seq = 1) =>
  clocks.observe({
    ...{ type: 'snapshot', topic: 'event:t', seq, now },
    state: seq > 0 ? { summary: { pause: null } } : null,
  });
const tableAt = (now: number) =>
  clocks.observe({ type: 'table', topic: 'table:t:1', seq: 1, now, events: [] });
const heartbeatAt = (serverTime: number, latest = {}) =>
  clocks.observe({ type: 'heartbeat', serverTime, latest });

test('a page that stalls gains no time from the messages that waited for it', () => {
  snapshotAt(0);
  heartbeatAt(500_000);
  wait(20_000);
  tableAt(2000);
  tableAt(2100);
  summaryAt(2100);
  heartbeatAt(510_000);
  expect([clocks.playNow('t'), clocks.serverNow()]).toEqual([20_000, 520_000]);
  wait(9000);
  tableAt(21_000);
  expect(clocks.playNow('t')).toBe(29_000);
});

test('at a table, summaries may all be seconds late', () => {
  snapshotAt(0);
  tableAt(0);
  for (const now of [5000, 10_000, 15_000]) {
    wait(5000);
    heartbeatAt(now, { 'event:t': 1, 'table:t:1': 1 });
    summaryAt(now - 4000);
    expect(clocks.playNow('t')).toBe(now);
  }
});

test('play time that the server lost in a stall is followed once a second message agrees', () => {
  snapshotAt(0);
  wait(10_000);
  tableAt(4000);
  wait(3000);
  tableAt(6900);
  expect(clocks.playNow('t')).toBe(7000);
});

test('away from the tables, two summaries are enough for that', () => {
  snapshotAt(0);
  tableAt(0);
  heartbeatAt(0, { 'event:t': 1 });
  wait(10_000);
  summaryAt(4000);
  wait(3000);
  summaryAt(7000);
  expect(clocks.playNow('t')).toBe(7000);
});

test('a prompt message between two late ones shows that they were only late', () => {
  snapshotAt(0);
  wait(10_000);
  tableAt(4000);
  tableAt(10_000);
  wait(10_000);
  tableAt(14_000);
  expect(clocks.playNow('t')).toBe(20_000);
});

test('a device that has slept catches up at once', () => {
  snapshotAt(0);
  heartbeatAt(500_000);
  tableAt(60_000);
  heartbeatAt(560_000);
  expect([clocks.playNow('t'), clocks.serverNow()]).toEqual([60_000, 560_000]);
});

test('a server whose date is set back is followed from its second heartbeat', () => {
  heartbeatAt(500_000);
  for (const serverTime of [110_000, 120_000]) {
    wait(10_000);
    heartbeatAt(serverTime);
  }
  expect(clocks.serverNow()).toBe(120_000);
});

test('a pause, a restart and a fresh look at the event each set the clock at once', () => {
  snapshotAt(0);
  wait(9000);
  summaryAt(5000, 'admin');
  wait(9000);
  expect(clocks.playNow('t')).toBe(5000);
  summaryAt(5000);
  wait(9000);
  snapshotAt(0, 0);
  summaryAt(8000);
  expect(clocks.playNow('t')).toBe(8000);
  wait(60_000);
  snapshotAt(9000);
  expect(clocks.playNow('t')).toBe(9000);
});

test('with the socket down a clock waits for news, unless its event is played in person', () => {
  const summary = { pause: null };
  clocks.observe({ type: 'event', topic: 'event:t', seq: 1, now: 0, summary });
  const inPerson = { ...summary, inPerson: {} };
  clocks.observe({ type: 'event', topic: 'event:night', seq: 1, now: 0, summary: inPerson });
  for (let attempt = 0; attempt < 2; attempt++) {
    vi.advanceTimersByTime(1000);
    clocks.hold();
  }
  expect([clocks.playNow('t'), clocks.playNow('night')]).toEqual([1000, 2000]);
  clocks.observe({ type: 'snapshot', topic: 'table:t:1', seq: 2, now: 2000, state: {} });
  vi.advanceTimersByTime(500);
  expect(clocks.playNow('t')).toBe(2500);
});

test.each(['event', 'snapshot'])(
  'a page that is frozen while play resumes gains no time from the late %s',
  (type) => {
    heartbeatAt(500_000);
    summaryAt(1000, 'admin');
    wait(11_000);
    const state = { summary: { pause: null } };
    const content = type === 'event' ? state : { state };
    clocks.observe({ type, topic: 'event:t', seq: 2, now: 1000, serverTime: 501_000, ...content });
    expect(clocks.playNow('t')).toBe(11_000);
  },
);

test('after reconnecting to a server with another date, a prompt snapshot is not taken for late', () => {
  heartbeatAt(500_000);
  clocks.hold();
  heartbeatAt(440_000);
  const state = { summary: { pause: null } };
  clocks.observe({
    type: 'snapshot',
    topic: 'event:t',
    seq: 1,
    now: 1000,
    serverTime: 440_000,
    state,
  });
  expect([clocks.playNow('t'), clocks.serverNow()]).toEqual([1000, 440_000]);
});
