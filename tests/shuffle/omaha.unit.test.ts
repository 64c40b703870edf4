import { expect, test } from 'vitest';
import { checkRecord } from '../../engine/shuffle/check';
import { RULES } from '../engine/tournament/test-event';
import { partsOf, playedRecord, rehashed, textOf, withOtherCard, type Parts } from './records';

const structure = {
  levels: [{ level: 1, small: 25, big: 50, ante: 0, duration: 1 }],
  anteKind: 'each',
};
const rules = {
  ...RULES,
  structure,
  seatsPerTable: 10,
  startingStack: 1000,
  game: 'mixed',
  rotation: ['omaha', 'holdem'],
};
const TEXT = textOf(
  playedRecord(3, { rules, starters: 10, lateEntries: 0, habits: ['bot'], ticksPerCommand: 1e9 }),
);

function verdictAfter(change: (parts: Parts) => unknown) {
  const parts = partsOf(TEXT);
  change(parts);
  const { head, contributions, hands } = rehashed(parts);
  return checkRecord([[head, ...contributions, ...hands]]);
}

test('the record of a mixed event passes, with ten players’ four cards', async () => {
  const shapes = partsOf(TEXT).hands.map(({ seats }) => [seats.length, seats[0].dealt.length / 2]);
  expect(shapes[0]).toEqual([10, 4]);
  expect(shapes.some(([, cards]) => cards === 2)).toBe(true);
  expect(await verdictAfter(() => null)).toMatchObject({ ok: true, problems: [] });
});

test.each([
  [
    'another fourth card',
    ([seat]) => (seat.dealt = seat.dealt.slice(0, 6) + withOtherCard(seat.dealt.slice(6))),
  ],
  ['two cards for one player', ([seat]) => (seat.dealt = seat.dealt.slice(0, 4))],
])('%s fails', async (_, change) => {
  const { problems } = await verdictAfter(({ hands }) => change(hands[0].seats));
  expect(problems).toEqual([
    expect.stringMatching(/^Hand 1: seat \d+ was dealt \w+, but the deck gives \w{8}\.$/),
  ]);
});

test('an Omaha hand with a board cannot pass for hold’em', async () => {
  const { problems } = await verdictAfter(({ hands }) => {
    const { seats } = hands.find((hand) => hand.board && hand.seats[0].dealt.length === 8);
    for (const seat of seats) Object.assign(seat, { dealt: seat.dealt.slice(0, 4), shown: '' });
  });
  expect(problems).toEqual([expect.stringContaining('the board was')]);
});
