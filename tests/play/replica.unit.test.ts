import { expect, test } from 'vitest';
import { Replica } from '../../live/client/replica';

const topic = 'table:t:1';
const table = { number: 1, seatCount: 6, closed: false, occupants: [], hand: null, turn: null };
const snapshot = (seq: number, seats: number[] = []) => ({
  type: 'snapshot',
  topic,
  seq,
  now: 0,
  state: seq === 0 ? null : { ...table, occupants: seats.map((seat) => ({ seat })) },
});
const satDown = (seq: number, seat: number) => ({
  type: 'table',
  topic,
  seq,
  now: 0,
  events: [{ type: 'sat-down', occupant: { seat } }],
});

function watching() {
  const watch = {
    asked: 0,
    replica: new Replica(
      () => watch.asked++,
      () => {},
    ),
    seats: () => watch.replica.current.state?.occupants.map(({ seat }) => seat),
  };
  watch.replica.resync();
  return watch;
}

test('updates that overtake the snapshot are applied after it, unless it holds them', () => {
  const { replica, seats } = watching();
  replica.receiveUpdate(satDown(5, 1));
  replica.receiveUpdate(satDown(6, 2));
  replica.receiveSnapshot(snapshot(5, [1]));
  expect(seats()).toEqual([1, 2]);
});

test('a repeated update changes nothing, and a gap asks for a snapshot', () => {
  const watch = watching();
  watch.replica.receiveSnapshot(snapshot(5));
  watch.replica.receiveUpdate(satDown(6, 1));
  watch.replica.receiveUpdate(satDown(6, 1));
  expect(watch.asked).toBe(1);
  watch.replica.receiveUpdate(satDown(8, 3));
  expect([watch.asked, watch.seats()]).toEqual([2, [1]]);
  watch.replica.receiveSnapshot(snapshot(8, [1, 2, 3]));
  expect(watch.seats()).toEqual([1, 2, 3]);
});

test('a heartbeat shows a lost last message', () => {
  const watch = watching();
  watch.replica.receiveSnapshot(snapshot(5));
  watch.replica.expect(5);
  expect(watch.asked).toBe(1);
  watch.replica.expect(6);
  expect(watch.asked).toBe(2);
});

test('when the host has gone, what was last known stays in view', () => {
  const { replica, seats } = watching();
  replica.receiveSnapshot(snapshot(5, [4]));
  replica.resync();
  replica.receiveSnapshot(snapshot(0));
  expect([replica.current.inPlay, seats()]).toEqual([false, [4]]);
});
