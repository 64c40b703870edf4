import { expect, test } from 'vitest';
import { presetsOf, sizingOf } from '../../app/table/controls/sizing/bet-sizes';
import { halvesOf } from '../../app/table/felt/halves';
import { marksAt } from '../../app/table/felt/marks';
import { narrate } from '../../app/table/panel/narrate';
import { readingOf } from '../../engine/cards/judges';
import type { Hand } from '../../engine/hand/hand';
import { viewHand } from '../../engine/hand/view';
import { checkDown, play } from '../engine/hand/play';

const HI_LO = { game: 'omaha_hi_lo' } as const;
const BOARD = 'Kh7s6d3cQs';
const PLAYERS = '1000:JcJdTsQd 1000:Ac2dKsKd 1000:As2hTc9c';
const quartered = checkDown(play(PLAYERS, 'call call', BOARD, HI_LO)).hand;

/** A seat's cards as its own player sees them marked. */
function marked(hand: Hand, seat: number): string {
  const { cards } = hand.players.find((player) => player.seat === seat);
  const own = { seat, cards, ...readingOf(hand.setup, cards, hand.board) };
  const markOf = marksAt({ hand: viewHand(hand, seat), own }, seat);
  const words = (card) => [card, markOf(card).mark, markOf(card).low && 'low'].filter(Boolean);
  return cards.map((card) => words(card).join(' ')).join(', ');
}

test.for([
  ['9000 9000 9000', '', 'Min 200, 33% 200, 50% 230, 75% 290, Pot 350'],
  ['9000 9000 9000', 'raise300 call call', 'Min 100, 33% 300, 50% 450, 75% 680, Pot 900'],
  ['9000 9000 20', '', 'Min 200, 33% 200, 50% 200, 75% 230, Pot 350'],
  ['260 9000 9000', '', 'Min 200, 33% 200, 50% 230, 75% 260, All-in 260'],
])('pot-limit presets for %s after "%s" are %s', ([players, actions, expected]) => {
  const { hand } = play(players, actions, '', { game: 'omaha' });
  const presets = presetsOf(sizingOf(viewHand(hand, null), hand.legal));
  expect(presets.map(({ label, to }) => `${label} ${to}`).join(', ')).toBe(expected);
});

test('the dealer calls each half and quarter', () => {
  expect(
    narrate(quartered.events.at(-1), (seat) => 'ABC'[seat - 1]).map(({ text }) => text),
  ).toEqual([
    'B wins 150, ½ of the pot for high, with three of a kind, Kings',
    'B wins 75, ¼ of the pot for low, with 7-6-3-2-A low',
    'C wins 75, ¼ of the pot for low, with 7-6-3-2-A low',
  ]);
});

test('each seat shows its part of each half', () => {
  expect([1, 2, 3].map((seat) => halvesOf(quartered.awards, seat))).toEqual([
    null,
    { high: 150, low: 75, label: 'Hi ½ Lo ¼' },
    { high: 0, low: 75, label: 'Lo ¼' },
  ]);
  const alone = checkDown(play('1000:JcJdTsQd 1000:Ac2dKsKd', 'call', BOARD, HI_LO)).hand;
  expect(halvesOf(alone.awards, 2).label).toBe('Scoop');
});

test('the two cards that play are marked from the flop on, and the winners’ at the showdown', () => {
  expect(marked(play(PLAYERS, '', BOARD, HI_LO).hand, 2)).toBe('Ac, 2d, Ks, Kd');
  const turn = play(PLAYERS, 'call call check check check check', BOARD, HI_LO).hand;
  expect(marked(turn, 2)).toBe('Ac low, 2d low, Ks plays, Kd plays');
  expect(marked(quartered, 2)).toBe('Ac low, 2d low, Ks winning, Kd winning');
  expect(marked(quartered, 3)).toBe('As low, 2h low, Tc idle, 9c idle');
});

test('so are those that win only a side pot', () => {
  const players = '200:Ac2dKsKd 300:QdQcJc9h 300:9c9dTsJd';
  const { hand } = play(players, 'raise200 raise300 call', BOARD, HI_LO);
  expect(marked(hand, 2)).toBe('Qd plays, Qc plays, Jc idle, 9h idle');
});
