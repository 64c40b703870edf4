import { describe, expect, test } from 'vitest';
import { runningTotals } from '../../app/members/profile/profit-line';
import { gridLines } from '../../app/ui/charts/grid-lines';
import { feedText } from '../../app/tournaments/feed/feed-sentence';
import { mergeFeed } from '../../app/tournaments/feed/merge-feed';
import { payOutlook } from '../../app/tournaments/tabs/pay-outlook';
import { formatCredits, ordinal } from '../../app/ui/format/numbers';
import { formatClock, formatDuration } from '../../app/ui/format/time';
import { buildLadder } from '../../engine/prizes/ladder';
import { tiersOf } from '../../engine/prizes/tiers';
import type { FeedEvent } from '../../engine/tournament/feed';

const ann = { playerId: 'a', name: 'Ann', bot: false };
const rex = { playerId: 'r', name: 'Rex', bot: true };
const bust = {
  type: 'bust-out',
  player: ann,
  place: 12,
  provisional: false,
  tied: false,
  hand: 1,
  by: [],
};

test('numbers and times', () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 111, 1002].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 13th 21st 111th 1,002nd',
  );
  expect([formatCredits(123_456_705), formatCredits(-500, { exact: true })]).toEqual([
    '1,234,567.05',
    '−5.00',
  ]);
  expect([-5, 1, 59_001, 3_600_000].map(formatClock)).toEqual(['0:00', '0:01', '1:00', '1:00:00']);
  expect([0, 59_999, 5_400_000, 86_460_000].map(formatDuration)).toEqual([
    '0 s',
    '1 min',
    '1 h 30 min',
    '1 d',
  ]);
});

test.each([
  [
    { type: 'level', level: 4, small: 1000, big: 2000, ante: 250 },
    'Level 4: blinds are 1,000/2,000 ante 250.',
  ],
  [{ ...bust, by: [rex] }, 'Ann is out in 12th place, knocked out by Rex (bot).'],
  [{ ...bust, tied: true, provisional: true }, 'Ann is out in a tie for 12th place (provisional).'],
  [
    { type: 'moved', player: ann, from: 3, to: 0, seat: 1, reason: 'final-table' },
    'Ann moves from table 3 to the final table.',
  ],
  [
    { type: 'bubble', playersLeft: 5, forSeats: true },
    'The bubble: 5 players left, and the next one out misses a seat.',
  ],
  [{ type: 'finished', winners: [ann], seats: 0 }, 'Ann wins the tournament.'],
  [{ type: 'finished', winners: [ann, rex], seats: 9 }, 'Ann, Rex (bot) and 7 others win seats.'],
  [
    { type: 'cancelled', reason: 'admin', refunded: false },
    'The floor has cancelled the tournament. The prize pool is paid out.',
  ],
])('the feed words %j', (event, sentence) => {
  expect(feedText(event as FeedEvent)).toBe(sentence);
});

test('the feed joins what was loaded to what is live, and never hides a gap', () => {
  const items = (...numbers: number[]) =>
    numbers.map((number) => ({ number, at: 0, event: { type: 'resumed' as const } }));
  expect(mergeFeed(items(3, 2, 1), items(3, 4))).toEqual(items(4, 3, 2, 1));
  expect(mergeFeed(items(3, 2, 1), items(8, 9))).toEqual(items(9, 8));
});

describe('the bubble and the next pay jump', () => {
  const cash = tiersOf(buildLadder({ kind: 'standard' }, 20, 20_000));
  const seats = tiersOf(buildLadder({ kind: 'seats', seatCostCents: 11_000 }, 47, 47_000));

  test.each([
    [9, '4 more players must go out before everyone left is paid.'],
    [6, 'On the bubble: the next player out misses the money.'],
    [5, 'In the money. The next pay jump is to 30 for 3rd, 2 places away.'],
    [2, 'In the money. The next pay jump is to 80 for 1st, 1 place away.'],
    [1, null],
  ])('five paid, %i left', (left, words) => expect(payOutlook(cash, left)).toBe(words));

  test("a satellite's bubble is its last seat, though one more place is paid", () => {
    expect(payOutlook(seats, 5)).toBe('On the bubble: the next player out misses a seat.');
  });
});

test("the profit line ends on the career's profit, inside a round grid", () => {
  const newestFirst = [
    { prizeCents: 0, bountiesCents: 0, costCents: 1100 },
    { prizeCents: 4500, bountiesCents: 500, costCents: 1100 },
  ];
  expect(runningTotals(1000, newestFirst)).toEqual([-1800, 2100, 1000]);
  expect(gridLines([-1800, 2100, 1000])).toEqual([-2000, -1000, 0, 1000, 2000, 3000]);
  expect(gridLines([0, 0])).toEqual([0, 100]);
});
