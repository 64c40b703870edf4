import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../../engine/units';
import { setStacks, TestEvent } from './test-event';

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

describe('seating', () => {
  test.each([
    [19, 9, [7, 6, 6]],
    [10, 9, [5, 5]],
    [10, 10, [10]],
    [5, 2, [2, 2, 1]],
  ])('%i players at %i seats a table sit as %j', (players, seatsPerTable, sizes) => {
    expect(new TestEvent(players, { seatsPerTable }).sizes).toEqual(sizes);
  });

  test('any entry may draw any seat', () => {
    const draws = SEEDS.map((seed) => new TestEvent(4, { seatsPerTable: 3 }, seed).t.entries[0]);
    expect(new Set(draws.map(({ table, seat }) => `${table}.${seat}`)).size).toBe(6);
  });

  test('an odd field at two seats a table has a bye, until somebody is out', () => {
    const event = new TestEvent(5, { seatsPerTable: 2 }).begin();
    expect(event.openHand(3)).toBeNull();
    event.knockOut(1);
    expect(event.sizes).toEqual([2, 2]);
  });
});

describe('balancing and breaking', () => {
  test('the next big blind moves, when the larger table is between hands', () => {
    const event = new TestEvent(12, { seatsPerTable: 6 }).begin();
    event.knockOut(1, 2);
    expect(event.sizes).toEqual([4, 6]);

    const mover = event.at(2)[event.openHand(2).hand.setup.positions.bigBlind % 6];
    const { bigBlind } = event.openHand(1).hand.setup.positions;
    const soonest = [1, 2, 3, 4, 5]
      .map((step) => ((bigBlind + step - 1) % 6) + 1)
      .find((seat) => !event.at(1).some((entry) => entry.seat === seat));
    event.play(2);
    expect(mover).toMatchObject({ table: 1, seat: soonest });
    expect(event.feed('moved')).toMatchObject([{ from: 2, to: 1, reason: 'balance' }]);
  });

  test('a table breaks as soon as the field fits one fewer, into the shortest tables', () => {
    const event = new TestEvent(13, { seatsPerTable: 6 }).begin();
    event.knockOut(2);
    expect(event.feed('table-broken')).toMatchObject([{ table: 2 }]);
    expect(event.sizes).toEqual([6, 6]);
  });
});

describe('the final table', () => {
  test('forms as table 0 once the running hands have finished', () => {
    const event = new TestEvent(7, { seatsPerTable: 6 }).begin();
    event.knockOut(1);
    expect(event.openHand(1)).toBeNull();
    expect(event.summary.state).toBe('running');
    event.play(2);
    expect(event.summary.state).toBe('final_table');
    expect(event.openHand(0).hand.players).toHaveLength(6);
  });

  test('has its seats and its button redrawn', () => {
    const turns = SEEDS.map((seed) => {
      const event = new TestEvent(4, { seatsPerTable: 3 }, seed).begin();
      const [player] = event.at(2);
      const { seat } = player;
      event.knockOut(1);
      event.play(2);
      return { by: (player.seat - seat + 3) % 3, button: event.tables[0].positions.button };
    });
    expect(new Set(turns.map(({ by, button }) => `${by}.${button}`)).size).toBe(9);
  });

  test('waits for registration to close, and keeps the seats of an event with one table', () => {
    const event = new TestEvent(4, { lateRegistrationMs: MINUTE_MS }).begin();
    const seating = event.at(1).map(({ id, seat }) => ({ id, seat }));
    const bigBlind = seating.findIndex(({ seat }) => seat === event.tables[0].positions.bigBlind);
    expect(event.summary.state).toBe('running');
    event.wait(MINUTE_MS);
    event.play(1);
    expect(event.at(0)).toMatchObject(seating);
    expect(event.tables[0].positions.bigBlind).toBe(seating[(bigBlind + 1) % 4].seat);
  });
});

describe('going out in the same hand', () => {
  test('the larger stack finishes higher, whoever had the better cards', () => {
    const event = new TestEvent(6);
    const [winner, shorter, longer] = event.at(0);
    setStacks([shorter, longer], 3000, 4000);
    event.begin().play(0, [winner, shorter, longer]);
    expect([longer.place, shorter.place]).toEqual([5, 6]);
  });

  test('equal stacks take the best of their places: 4, 4, 6', () => {
    const event = new TestEvent(6);
    const players = event.at(0).slice(0, 4);
    setStacks(players, 10_000, 4000, 4000, 3000);
    event.begin().play(0, players);
    expect(players.slice(1).map(({ place }) => place)).toEqual([4, 4, 6]);
  });

  test("a tie shares its places' prizes, and is paid without waiting for the end", () => {
    const event = new TestEvent(7).begin();
    event.knockOut(0, 3);
    const [winner, ...rest] = event.at(0).sort((a, b) => b.stack - a.stack);
    expect(rest.map(({ stack }) => stack).slice(0, 2)).toEqual([10_000, 10_000]);
    event.play(0, [winner, ...rest.slice(0, 2)]);
    expect(rest.slice(0, 2).map((entry) => event.owed(entry))).toEqual([
      { prize: 700 },
      { prize: 700 },
    ]);
    expect(event.summary.playersLeft).toBe(2);
  });

  test('at different tables, time decides', () => {
    const event = new TestEvent(12, { seatsPerTable: 6 });
    setStacks(event.at(2), 500);
    const [first] = event.begin().knockOut(1);
    const [second] = event.knockOut(2);
    expect([first.place, second.place]).toEqual([12, 11]);
  });
});

describe('hand-for-hand', () => {
  const prizes = { kind: 'percentages', basisPoints: [4000, 3000, 1500, 1000, 500] } as const;
  const onTheBubble = () => new TestEvent(6, { seatsPerTable: 3, prizes });

  test('a table waits for all the others before its next hand', () => {
    const event = onTheBubble().begin();
    expect(event.feed('bubble')).toMatchObject([{ playersLeft: 6 }]);
    event.play(1);
    event.wait(MINUTE_MS);
    expect(event.openHand(1)).toBeNull();
    event.play(2);
    expect([event.openHand(1).number, event.openHand(2).number].sort()).toEqual([3, 4]);
  });

  test('hands in progress are its first round', () => {
    const event = new TestEvent(7, { seatsPerTable: 4, prizes }).begin();
    event.knockOut(1);
    expect(event.summary.handForHand).toBe(true);
    expect(event.openHand(1)).toBeNull();
  });

  test('in one round, the larger stack finishes higher even if it goes out first', () => {
    const event = onTheBubble();
    setStacks(event.at(2), 500);
    const [longer] = event.begin().knockOut(1);
    expect(longer.place).toBeNull();
    const [shorter] = event.knockOut(2);
    expect([longer.place, shorter.place]).toEqual([5, 6]);
    expect([event.owed(longer), event.owed(shorter)]).toEqual([{ prize: 300 }, {}]);
    expect(event.summary.handForHand).toBe(false);
  });

  test('begins at once when a raised guarantee puts a satellite on the bubble', () => {
    const rules = { prizes: { kind: 'seats', seatCostCents: 2000 } as const, seatsPerTable: 3 };
    const event = new TestEvent(6, { ...rules, lateRegistrationMs: MINUTE_MS }).begin();
    event.floor({ type: 'raise-guarantee', toCents: 10_000 });
    expect(event.summary).toMatchObject({ seats: 5, handForHand: true });
  });
});
