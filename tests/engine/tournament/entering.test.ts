import { describe, expect, test } from 'vitest';
import { closeRegistration } from '../../../engine/tournament/registration';
import { MINUTE_MS } from '../../../engine/units';
import { TestEvent } from './test-event';

const LATE = { lateRegistrationMs: 5 * MINUTE_MS };

/** Holds the jobs back, so that the test settles the close itself. */
function withoutJobs(event: TestEvent, play: () => void): void {
  event.work = () => undefined;
  play();
  Reflect.deleteProperty(event, 'work');
}

describe('late entries', () => {
  test('get a starting stack at a shortest table, and play from the next hand', () => {
    const event = new TestEvent(7, { ...LATE, seatsPerTable: 4 }).begin();
    event.work([event.entrant('Late')]);
    expect(event.t.byPlayer.get('Late')).toMatchObject({ stack: 10_000, table: 2 });
    expect(event.openHand(2).hand.players).toHaveLength(3);
    expect(event.summary).toMatchObject({ entries: 8, poolCents: 8000 });
  });

  test('open a new table when all are full, and balancing fills it', () => {
    const event = new TestEvent(6, { ...LATE, seatsPerTable: 6 }).begin();
    event.work([event.entrant()]);
    expect(event.sizes).toEqual([6, 1]);
    event.play(1);
    expect(event.sizes).toEqual([4, 3]);
  });

  test('a re-entry has its own place, and no place is final until the close', () => {
    const event = new TestEvent(4, LATE).begin();
    const [first] = event.knockOut(1);
    expect(event.feed('bust-out')).toMatchObject([{ place: 4, provisional: true }]);
    event.work([event.entrant(first.playerId)]);
    expect(first.place).toBeNull();
    event.wait(5 * MINUTE_MS);
    expect(first.place).toBe(5);
    expect(event.t.byPlayer.get(first.playerId)).toMatchObject({ status: 'playing', place: null });
  });
});

describe('registration', () => {
  test('closes at its time', () => {
    const event = new TestEvent(4, LATE).begin();
    event.wait(5 * MINUTE_MS - 1000);
    expect(event.feed('registration-closed')).toEqual([]);
    event.wait(1000);
    expect(event.feed('registration-closed')).toMatchObject([{ entries: 4, paidPlaces: 1 }]);
  });

  test('closes for good once those left are no more than one more entry would make paid', () => {
    const event = new TestEvent(6, LATE).begin();
    event.knockOut(1, 2);
    expect(event.t.progress.registration).toBe('open');
    event.knockOut(1);
    expect(event.feed('registration-closed')).toMatchObject([{ entries: 6, paidPlaces: 2 }]);
    const extended = event.floor({ type: 'extend-late-registration', byMs: MINUTE_MS });
    expect(extended).toBe('registration-closed');
  });

  test('counts an entry that has no seat yet as left', () => {
    const event = new TestEvent(6, LATE).begin();
    withoutJobs(event, () => event.knockOut(1, 3));
    closeRegistration(event.t, [event.entrant()]);
    expect(event.t.progress.registration).toBe('open');
    expect(event.openHand(1)).not.toBeNull();
  });

  test('balances the tables before it deals to those who entered as it closed', () => {
    const event = new TestEvent(4, { ...LATE, seatsPerTable: 4 }).begin();
    withoutJobs(event, () => event.knockOut(1, 2));
    closeRegistration(event.t, [event.entrant(), event.entrant(), event.entrant()]);
    expect(event.sizes).toEqual([3, 2]);
  });
});

describe('no-shows', () => {
  function closedWithout(players: number, absentees: number, removeNoShows = true) {
    const event = new TestEvent(players, { ...LATE, removeNoShows });
    const absent = event.t.entries.slice(0, absentees);
    event.begin(absent).wait(5 * MINUTE_MS);
    return { event, absent };
  }

  test('are refunded at the close, and their chips leave play after the hand', () => {
    const { event, absent } = closedWithout(5, 1);
    expect(event.summary).toMatchObject({ entries: 4, poolCents: 4000, playersLeft: 5 });
    event.play(1);
    const [{ chips }] = event.feed('removed');
    expect(absent[0]).toMatchObject({ status: 'removed', place: null });
    expect(event.owed(absent[0])).toEqual({ refund: 1100 });
    expect(event.at(0).reduce((sum, { stack }) => sum + stack, chips)).toBe(50_000);
  });

  test('stay in an event that does not remove them', () => {
    const { event, absent } = closedWithout(5, 1, false);
    event.play(1);
    expect(absent[0].status).toBe('playing');
  });

  test('that leave fewer than two entries cancel the event', () => {
    const { event } = closedWithout(3, 2);
    expect(event.feed('cancelled')).toMatchObject([{ reason: 'too-few-players', refunded: true }]);
    expect(event.t.entries.map((entry) => event.owed(entry).refund)).toEqual([1100, 1100, 1100]);
  });
});

test('a disqualified player leaves after the hand, and takes the next place', () => {
  const event = new TestEvent(5).begin();
  event.knockOut(0);
  const [cheat] = event.at(0);
  event.floor({ type: 'disqualify', playerId: cheat.playerId });
  expect(cheat.status).toBe('playing');
  event.play(0);
  expect(cheat).toMatchObject({ status: 'disqualified', place: 4, stack: 0 });
  expect(event.t.progress.chipsRemoved).toBe(event.feed('removed')[0].chips);
});
