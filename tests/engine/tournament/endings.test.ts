import { describe, expect, test } from 'vitest';
import { hasEnded } from '../../../engine/tournament/results/payouts';
import { MINUTE_MS } from '../../../engine/units';
import { setStacks, TestEvent } from './test-event';

const seatsAt = (seatCostCents: number) => ({ prizes: { kind: 'seats', seatCostCents } as const });

test('the champion of a guaranteed event wins the overlay too', () => {
  const event = new TestEvent(2, { guaranteeCents: 5000 }).begin();
  const [champion, other] = event.at(0);
  event.play(0, [champion, other]);
  expect(hasEnded(event.t)).toBe(true);
  expect([event.owed(champion), event.owed(other)]).toEqual([{ prize: 5000 }, {}]);
});

describe('a satellite', () => {
  test('ends once all who are left have a seat, and pays the remainder to the next place', () => {
    const event = new TestEvent(5, seatsAt(2200)).begin();
    event.knockOut(0, 2);
    const [third] = event.knockOut(0);
    const winners = event.t.entries
      .filter(({ seatWon }) => seatWon)
      .sort((a, b) => b.stack - a.stack);
    expect(hasEnded(event.t)).toBe(true);
    expect(winners.map(({ place }) => place)).toEqual([1, 2]);
    expect(winners.map((entry) => event.owed(entry))).toEqual([{ seat: 2200 }, { seat: 2200 }]);
    expect(event.owed(third)).toEqual({ prize: 600 });
  });

  test('voids the hands that are running when it ends', () => {
    const event = new TestEvent(6, { ...seatsAt(1500), seatsPerTable: 3 }).begin();
    const others = event.at(2);
    event.act(2, { type: 'raise', to: 10_000 });
    event.knockOut(1, 2);
    expect(others).toMatchObject(others.map(() => ({ stack: 10_000, place: 2, seatWon: true })));
  });

  test('pays a tie for the last seat in credits', () => {
    const event = new TestEvent(3, seatsAt(1400)).begin();
    const tied = event.knockOut(0, 2);
    expect(tied.map((entry) => event.owed(entry))).toEqual([{ prize: 800 }, { prize: 800 }]);
  });

  describe('with a seat for everybody', () => {
    const rules = { ...seatsAt(5000), guaranteeCents: 15_000, lateRegistrationMs: MINUTE_MS };

    test('waits undealt until registration closes, and then all win', () => {
      const event = new TestEvent(2, rules).begin();
      event.wait(MINUTE_MS - 1000);
      expect(event.summary).toMatchObject({ state: 'running', waitingForEntries: true });
      event.wait(1000);
      expect(event.t.progress.handsDealt).toBe(0);
      expect(event.owed(event.t.entries[1])).toEqual({ seat: 5000, prize: 2500 });
    });

    test('deals once there are more players than seats', () => {
      const event = new TestEvent(3, rules).begin();
      event.work([event.entrant()]);
      expect(event.openHand(1).hand.players).toHaveLength(4);
    });
  });
});

describe('cancelling', () => {
  test('with a refund gives everybody back what they paid, those who are out too', () => {
    const event = new TestEvent(4).begin();
    event.knockOut(0);
    expect(event.floor({ type: 'cancel', refund: true })).toBeNull();
    expect(event.t.entries.map((entry) => event.owed(entry))).toEqual(
      new Array(4).fill({ refund: 1100 }),
    );
  });

  test('with a refund is refused once a prize has been paid', () => {
    const event = new TestEvent(7).begin();
    event.knockOut(0, 5);
    expect(event.floor({ type: 'cancel', refund: true })).toBe('prizes-already-paid');
  });

  test('before the money voids the hand, and pays half equally and half by chips', () => {
    const event = new TestEvent(4, { guaranteeCents: 8000 });
    const players = event.at(0);
    setStacks(players, 20_000, 10_000, 5000, 5000);
    event.begin().act(0, { type: 'raise', to: 4000 });
    event.floor({ type: 'cancel', refund: false });
    expect(players.map((entry) => event.owed(entry))).toEqual(
      [3000, 2000, 1500, 1500].map((prize) => ({ prize, 'fee-refund': 100 })),
    );
  });

  test('in the money pays by chips', () => {
    const prizes = { kind: 'percentages', basisPoints: [5000, 3000, 2000] } as const;
    const event = new TestEvent(3, { prizes, guaranteeCents: 10_000 });
    const players = event.at(0);
    setStacks(players, 15_000, 9000, 6000);
    event.begin().floor({ type: 'cancel', refund: false });
    expect(players.map((entry) => event.owed(entry).prize)).toEqual([4000, 3200, 2800]);
  });
});
