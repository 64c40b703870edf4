import { describe, expect, test } from 'vitest';
import { bountyOf } from '../../../engine/event/bounty';
import type { RebuyTerms } from '../../../engine/event/rebuys';
import type { Rules } from '../../../engine/event/rules';
import type { Entry, Purchase } from '../../../engine/tournament/entry';
import { declineRebuy, takePurchases } from '../../../engine/tournament/rebuys/buying';
import { HOUR_MS, MINUTE_MS } from '../../../engine/units';
import { setStacks, TestEvent } from './test-event';

const TERMS: RebuyTerms = {
  ...{ rebuySeconds: 300, maxRebuys: 2, rebuyCents: 800, rebuyChips: 5000, rebuyThreshold: 0 },
  ...{ addOnCents: 0, addOnChips: 0, addOnSeconds: 0 },
};
const ADD_ON = { addOnCents: 500, addOnChips: 15_000, addOnSeconds: 120 };

class RebuyEvent extends TestEvent {
  private sold = 0;

  constructor(players: number, terms: Partial<RebuyTerms> = {}, rules: Partial<Rules> = {}) {
    super(players, { rebuys: { ...TERMS, ...terms }, ...rules });
  }

  buy({ id: entryId, playerId }: Entry, kind: Purchase['kind'] = 'rebuy'): Purchase {
    const purchase = { id: ++this.sold, entryId, playerId, kind };
    takePurchases(this.t, [purchase]);
    this.wait(1);
    return purchase;
  }

  decline({ playerId, table }: Entry): void {
    expect(declineRebuy(this.t, playerId, this.openHand(table).number)).toBeNull();
    this.wait(1);
  }

  get refunds(): number[] {
    const { debts } = this.t.journal;
    return debts.filter(({ kind }) => kind === 'purchase-refund').map(({ cents }) => cents);
  }
}

describe('a player with no chips', () => {
  test('counts as left while the table waits, and plays on with a rebuy', () => {
    const event = new RebuyEvent(3, {}, { bounty: bountyOf(200) }).begin();
    const [loser] = event.knockOut(0);
    expect(event.openHand(0).rebuyWait.seats).toEqual([loser.seat]);
    expect(event.summary).toMatchObject({ playersLeft: 3, poolCents: 2400 });

    event.buy(loser);
    expect(loser).toMatchObject({ status: 'playing', stack: 5000 });
    expect(event.openHand(0).number).toBe(2);
    expect(event.summary).toMatchObject({ entries: 3, poolCents: 3200, sale: { rebuys: 1 } });
    expect(event.t.journal).toMatchObject({ knockouts: [], debts: [] });
  });

  test('is out when the time is up, and a rebuy that comes later is refunded', () => {
    const event = new RebuyEvent(3, {}, { actionMs: 5000, bounty: bountyOf(200) }).begin();
    const [loser] = event.knockOut(0);
    event.wait(19_800);
    expect(loser.status).toBe('playing');
    event.wait(200);
    expect(loser.status).toBe('out');
    expect(event.t.journal.knockouts).toMatchObject([{ victim: loser, paidCents: 200 }]);
    event.buy(loser);
    expect(event.refunds).toEqual([800]);
    expect(event.summary.poolCents).toBe(2400);
  });

  test('is ranked by the hand, and not by who answers first', () => {
    const event = new RebuyEvent(4);
    const [winner, larger, smaller] = event.at(0);
    setStacks([winner, larger, smaller], 20_000, 6000, 4000);
    event.begin().play(0, [winner, larger, smaller]);
    event.decline(larger);
    event.decline(smaller);
    expect(event.feed('bust-out').map(({ player, place }) => [player.name, place])).toEqual([
      [smaller.name, 4],
      [larger.name, 3],
    ]);
  });

  test('is not asked once their rebuys are used up', () => {
    const event = new RebuyEvent(3, { maxRebuys: 1 }).begin();
    const [loser] = event.knockOut(0);
    event.buy(loser);
    event.knockOut(0);
    expect(loser.status).toBe('out');
  });

  test('may rebuy after the period in a hand that was dealt during it, and in no later one', () => {
    const event = new RebuyEvent(3).begin();
    event.wait(6 * MINUTE_MS);
    const [loser] = event.knockOut(0);
    event.buy(loser);
    expect(event.feed('rebuys-closed')).toMatchObject([{ rebuys: 1, poolCents: 3800 }]);
    event.knockOut(0);
    expect(loser.status).toBe('out');
  });
});

describe('at or under the threshold', () => {
  test('chips arrive between hands, once, and a larger stack is refunded', () => {
    const event = new RebuyEvent(3, { rebuyThreshold: 10_000 }).begin();
    const buyer = event.toAct(0);
    takePurchases(event.t, [event.buy(buyer)]);
    expect([buyer.stack, event.summary.poolCents, event.refunds]).toEqual([10_000, 3000, []]);
    event.buy(buyer);
    expect(event.refunds).toEqual([800]);
    event.play(0);
    expect([buyer.stack, event.summary.poolCents]).toEqual([15_000, 3800]);
  });

  test('a player who has bought ahead and loses everything plays on at once', () => {
    const event = new RebuyEvent(3, { rebuyThreshold: 10_000 }).begin();
    const [winner, buyer] = event.at(0);
    event.buy(buyer);
    event.play(0, [winner, buyer]);
    expect(buyer).toMatchObject({ status: 'playing', stack: 5000 });
  });
});

describe('the add-on', () => {
  test('is sold once, in the break that ends the period, and only then are prizes final', () => {
    const event = new RebuyEvent(5, ADD_ON).begin();
    const [out] = event.knockOut(0);
    event.decline(out);
    const [buyer] = event.at(0);
    event.buy(buyer, 'add-on');
    expect(event.refunds).toEqual([500]);

    event.wait(5 * MINUTE_MS);
    event.play(0);
    expect(event.feed('break-started')).toMatchObject([{ durationMs: 120_000 }]);
    const { stack } = buyer;
    event.buy(buyer, 'add-on');
    event.buy(buyer, 'add-on');
    expect([buyer.stack, event.refunds]).toEqual([stack + 15_000, [500, 500]]);
    expect([event.t.ladder, out.place]).toEqual([null, null]);

    event.wait(2 * MINUTE_MS);
    expect([event.t.ladder.prizesCents, out.place]).toEqual([[3575, 1925], 5]);
  });

  test('shares a break of the structure that falls at the same time', () => {
    const level = { level: 1, small: 25, big: 50, ante: 0, duration: 5 };
    const structure = { levels: [level, { break: true, duration: 10 }], anteKind: 'each' } as const;
    const event = new RebuyEvent(3, ADD_ON, { structure }).begin();
    event.wait(5 * MINUTE_MS);
    event.play(0);
    expect(event.summary).toMatchObject({
      break: { durationMs: 600_000 },
      sale: { phase: 'add-on' },
    });
  });
});

test('the ladder waits for late registration that outlasts the rebuys', () => {
  const event = new RebuyEvent(5, {}, { lateRegistrationMs: HOUR_MS }).begin();
  event.wait(5 * MINUTE_MS);
  event.play(1);
  expect([event.summary.sale.phase, event.t.ladder]).toEqual(['closed', null]);
});

test('rebuys that pay for a seat for everybody end a satellite', () => {
  const prizes = { kind: 'seats', seatCostCents: 1400 } as const;
  const event = new RebuyEvent(2, {}, { prizes }).begin();
  event.buy(event.knockOut(0)[0]);
  expect(event.t.entries.map((entry) => event.owed(entry))).toEqual([
    { seat: 1400 },
    { seat: 1400 },
  ]);
});

test('cancelling refunds the chips that arrived with the entry, and those on their way apart', () => {
  const event = new RebuyEvent(3, { rebuyThreshold: 10_000 }).begin();
  const [loser] = event.knockOut(0);
  event.buy(loser);
  event.buy(loser);
  event.floor({ type: 'cancel', refund: true });
  expect(event.owed(loser)).toEqual({ refund: 1900, 'purchase-refund': 800 });
});

test('an admin’s pause ends a hand whose pots are pushed, but not its wait for a rebuy', () => {
  const event = new RebuyEvent(6, {}, { seatsPerTable: 3 }).begin();
  event.knockOut(1);
  while (event.openHand(2).turn) event.act(2, { type: 'fold' });
  event.floor({ type: 'pause' });
  expect([event.openHand(1)?.rebuyWait.seats.length, event.openHand(2)]).toEqual([1, null]);
});
