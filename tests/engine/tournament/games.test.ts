import { expect, test } from 'vitest';
import { bountyOf } from '../../../engine/event/bounty';
import { rotationProblem } from '../../../engine/event/rotation';
import { cardsOf } from '../hand/play';
import { setStacks, TestEvent } from './test-event';

test('a mixed event changes its game with the level, from the next hand', () => {
  const event = new TestEvent(3, { game: 'mixed', rotation: ['holdem', 'omaha_hi_lo'] }).begin();
  const [{ number: table }] = event.tables;
  const holeCards = () => event.openHand(table).hand.players[0].cards.length;
  expect(event.summary).toMatchObject({ game: 'holdem', nextGame: 'omaha_hi_lo' });

  event.floor({ type: 'set-level', level: 2 });
  expect(event.summary).toMatchObject({ game: 'omaha_hi_lo', nextGame: 'holdem' });
  expect(holeCards()).toBe(2);
  event.play(table);
  expect(holeCards()).toBe(4);

  event.floor({ type: 'set-level', level: 3 });
  event.play(table);
  expect(holeCards()).toBe(2);
  expect(event.feed('level').map(({ game }) => game)).toEqual(['holdem', 'omaha_hi_lo', 'holdem']);
});

test('an event of hold’em names no game in what it stores or tells', () => {
  const event = new TestEvent(3).begin();
  const { hand } = event.tables[0].openHand;
  expect(JSON.stringify([event.summary, event.feed(), hand.setup])).not.toMatch(/game/i);
  expect(hand.deck).toHaveLength(25);
});

test('in hi-lo a knockout and its bounty belong to the high half', () => {
  const event = new TestEvent(3, { game: 'omaha_hi_lo', bounty: bountyOf(500, false) });
  const [high, low, victim] = event.t.entries;
  setStacks([high, low, victim], 14_000, 14_000, 2000);
  const [table] = event.begin().tables;
  const { hand } = table.openHand;
  const holes = ['KsKhQsJh', 'As4hTh9h', 'QcQdJc9d'].map(cardsOf);
  [high, low, victim].forEach(({ seat }, index) =>
    Object.assign(
      hand.players.find((player) => player.seat === seat),
      { cards: holes[index] },
    ),
  );
  Object.assign(hand, { deck: hand.deck.toSpliced(12, 5, ...cardsOf('Kd7s6d3c2c')) });
  while (victim.status === 'playing') {
    const legal = table.openHand.turn?.legal;
    if (!legal) event.wait(500);
    else if (legal.raise) event.act(table.number, { type: 'raise', to: legal.raise.max });
    else event.act(table.number, { type: legal.call > 0 ? 'call' : 'check' });
  }
  expect([high.stack, low.stack]).toEqual([15_000, 15_000]);
  expect([event.owed(high), event.owed(low)]).toEqual([{ bounty: 500 }, {}]);
  expect(event.feed('bust-out')[0].by.map(({ playerId }) => playerId)).toEqual([high.playerId]);
});

test.each([
  ['mixed', [], 'at least two different games'],
  ['mixed', ['omaha', 'omaha'], 'at least two different games'],
  ['omaha', ['holdem', 'omaha'], 'Only a mixed event'],
] as const)('%s with the rotation %j is refused', (game, rotation, problem) => {
  expect(rotationProblem({ game, rotation })).toContain(problem);
});
