import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../engine/prizes/apportion';
import { takeDealCommand } from '../../../engine/tournament/deals/commands';
import { viewSeat } from '../../../engine/tournament/views/snapshots';
import { HOUR_MS } from '../../../engine/units';
import { TestEvent } from './test-event';

const SHOOTOUT = { format: { kind: 'shootout', breakMs: 60_000 } } as const;

describe('a shootout', () => {
  test('makes a winner wait, and starts the next round level, at level 1, after a break', () => {
    const event = new TestEvent(4, { ...SHOOTOUT, seatsPerTable: 2 }).begin();
    event.floor({ type: 'set-level', level: 4 });
    const [first] = event.knockOut(1);
    const [winner] = event.at(1);
    expect(viewSeat(event.t, winner)).toMatchObject({
      status: 'playing',
      waitingFor: 'next-round',
    });
    expect(viewSeat(event.t, first)).toMatchObject({ status: 'out', place: 3, final: false });

    const [second] = event.knockOut(2);
    expect(event.at(0).map(({ stack }) => stack)).toEqual([10_000, 10_000]);
    expect([first.place, second.place]).toEqual([3, 3]);
    event.wait(55_000);
    expect(event.feed('level').at(-1).level).toBe(4);
    expect(event.openHand(0)).toBeNull();
    event.wait(7000);
    expect(event.openHand(0).level).toBe(1);
    expect(event.feed('level').at(-1).level).toBe(1);
  });

  test('closes late entry when its draw is full', () => {
    const event = new TestEvent(6, { ...SHOOTOUT, seatsPerTable: 3, lateRegistrationMs: HOUR_MS });
    event.begin().knockOut(1);
    expect(event.summary.lateRegistrationRemainingMs).toBeNull();
  });

  test('starts its next round when the floor says, also if the room was off meanwhile', () => {
    const event = new TestEvent(4, { ...SHOOTOUT, seatsPerTable: 2 }).begin();
    expect(event.floor({ type: 'set-next-start', at: 24 * HOUR_MS, timeZone: 'UTC' })).toBeNull();
    event.knockOut(1);
    event.knockOut(2);
    event.wait(120_000);
    expect(event.summary.stage.next).toMatchObject({
      number: 2,
      startsAt: 24 * HOUR_MS,
      waiting: true,
    });
    event.wallMs = 24 * HOUR_MS - 5000;
    event.wait(4000);
    expect(event.openHand(0)).toBeNull();
    event.wait(3000);
    expect(event.openHand(0)).not.toBeNull();
    expect(event.floor({ type: 'set-next-start', at: 0, timeZone: 'UTC' })).toBe('no-next-stage');
  });

  test('gives a late entry a bye’s empty seat, and closes when a table has its winner', () => {
    const event = new TestEvent(5, {
      ...SHOOTOUT,
      seatsPerTable: 2,
      lateRegistrationMs: HOUR_MS,
    }).begin();
    expect(event.sizes).toEqual([1, 2, 1, 1]);
    event.work([event.entrant()]);
    expect([1, 2, 3, 4].map((table) => event.at(table).length)).toEqual([1, 2, 1, 2]);
    event.knockOut(2);
    expect(event.t.progress.registration).toBe('closed');
  });
});

describe('a mystery bounty', () => {
  const bounty = { kind: 'mystery', cents: 400, players: 3 } as const;

  test('pays nothing before its envelopes, then one for each knockout, and the last to the champion', () => {
    const event = new TestEvent(4, { bounty }).begin();
    event.knockOut(0);
    expect(event.t.journal.debts).toEqual([]);
    expect(event.summary.mystery.envelopes).toEqual([
      { cents: 960, count: 1, unopened: 1 },
      { cents: 320, count: 2, unopened: 2 },
    ]);
    event.knockOut(0);
    event.knockOut(0);
    expect(event.feed('envelope-opened').map(({ victim }) => victim !== null)).toEqual([
      true,
      true,
      false,
    ]);
    expect(sumOf(event.t.entries.map(({ notes }) => notes.bounty.wonCents))).toBe(1600);
  });

  test('is still played for after a deal', () => {
    const event = new TestEvent(2, { bounty }).begin();
    const ask = (type: 'chop-ask' | 'chop-accept') =>
      event
        .at(0)
        .forEach(({ playerId }) =>
          takeDealCommand(event.t, playerId, { type, round: 1, offer: 1, wanted: true }),
        );
    ask('chop-ask');
    event.play(0);
    ask('chop-accept');
    expect(event.summary).toMatchObject({
      state: 'final_table',
      chop: { stage: 'agreed', playForCents: 0 },
    });
    expect(event.openHand(0)).not.toBeNull();
  });
});
