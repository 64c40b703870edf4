import { describe, expect, test } from 'vitest';
import { parseCards } from '../../../engine/cards/card';
import { bountyOf } from '../../../engine/event/bounty';
import type { Entry } from '../../../engine/tournament/entry';
import { MINUTE_MS } from '../../../engine/units';
import { setStacks, TestEvent } from './test-event';

const KNOCKOUT = { bounty: bountyOf(400) };
const PROGRESSIVE = { bounty: bountyOf(501, { progressiveBounty: true }) };

function bountiesOf(event: TestEvent, { id }: Entry): string[] {
  const { debts } = event.t.journal;
  return debts
    .filter(({ entryId, kind }) => entryId === id && kind.endsWith('bounty'))
    .map(({ kind, cents }) => `${kind} ${cents}`);
}

test('the bounty is set apart from the buy-in', () => {
  expect(new TestEvent(5, KNOCKOUT).summary.poolCents).toBe(3000);
});

test('100, 200, 400 and 1,000 all-in: the 200 collects on the 100, and the 1,000 on the 400', () => {
  const event = new TestEvent(4, KNOCKOUT);
  const players = event.at(0);
  const [p100, p200, p400, p1000] = players;
  setStacks(players, 100, 200, 400, 1000);
  event.begin().play(0, [p200, p1000, p400, p100]);

  const collected = event.t.journal.knockouts.map(({ winner, victim }) => [winner, victim]);
  expect(collected).toHaveLength(2);
  expect(collected).toContainEqual([p200, p100]);
  expect(collected).toContainEqual([p1000, p400]);
  expect(players.map((each) => bountiesOf(event, each))).toEqual([
    [],
    ['bounty 400'],
    [],
    ['bounty 400'],
  ]);
});

test('a knockout is recorded where there is no bounty too', () => {
  const event = new TestEvent(3).begin();
  const [victim] = event.knockOut(0);
  expect(event.t.journal.knockouts).toMatchObject([{ victim, hand: 1, ways: 1, paidCents: 0 }]);
  expect(event.t.journal.debts).toEqual([]);
});

test('a split pot splits the bounty, and the odd cent goes to the earlier entry', () => {
  const event = new TestEvent(3, { bounty: bountyOf(501) });
  const [first, second, victim] = event.t.entries;
  event.begin().play(0, [second, first, victim], ['AsAh', 'AdAc', 'KsKh'].map(parseCards));
  expect([first, second].map((each) => bountiesOf(event, each))).toEqual([
    ['bounty 251'],
    ['bounty 250'],
  ]);
});

test('progressive: half is paid and half joins the winner’s own, which the champion keeps', () => {
  const event = new TestEvent(3, PROGRESSIVE);
  const [champion, hunter, first] = event.at(0);
  setStacks([champion, hunter, first], 20_000, 9000, 1000);
  event.begin().play(0, [hunter, first]);
  expect(bountiesOf(event, hunter)).toEqual(['bounty 251']);
  expect(hunter.notes.bounty.cents).toBe(751);

  event.play(0, [champion, hunter]);
  expect(bountiesOf(event, champion)).toEqual(['bounty 376', 'own-bounty 876']);
  expect(event.feed('bust-out').map(({ bountyCents }) => bountyCents)).toEqual([501, 751]);
});

test('a bounty is paid while registration is open, and a re-entry brings a new one', () => {
  const event = new TestEvent(5, { ...PROGRESSIVE, lateRegistrationMs: 30 * MINUTE_MS }).begin();
  const [victim] = event.knockOut(1);
  expect(event.t.journal.debts).toMatchObject([{ kind: 'bounty', cents: 251, cause: victim.id }]);
  event.work([event.entrant(victim.playerId)]);
  expect(event.t.entries.at(-1).notes.bounty).toEqual({ cents: 501, wonCents: 0 });
});

test('a disqualified player keeps their bounty, as they do their place', () => {
  const event = new TestEvent(4, KNOCKOUT).begin();
  const [cheat] = event.at(0);
  event.floor({ type: 'disqualify', playerId: cheat.playerId });
  event.play(0);
  expect(bountiesOf(event, cheat)).toEqual(['own-bounty 400']);
});

describe('cancelling', () => {
  test('refunds the whole buy-in until a bounty is paid', () => {
    const event = new TestEvent(4, KNOCKOUT).begin();
    event.floor({ type: 'disqualify', playerId: event.toAct(0).playerId });
    expect(event.floor({ type: 'cancel', refund: true })).toBeNull();
    expect(event.t.entries.map((entry) => event.owed(entry))).toEqual(
      new Array(4).fill({ refund: 1100 }),
    );
  });

  test('after that, survivors get their fee and their bounty back', () => {
    const event = new TestEvent(4, PROGRESSIVE).begin();
    event.knockOut(0);
    const [{ winner }] = event.t.journal.knockouts;
    expect(event.floor({ type: 'cancel', refund: true })).toBe('prizes-already-paid');
    event.floor({ type: 'cancel', refund: false });
    expect(event.owed(winner)).toMatchObject({ bounty: 251, 'own-bounty': 751, 'fee-refund': 100 });
    const total = event.t.journal.debts.reduce((sum, { cents }) => sum + cents, 0);
    expect(total).toBe(4 * 1000 + 3 * 100);
  });
});
