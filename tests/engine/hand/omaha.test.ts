import { describe, expect, test } from 'vitest';
import { attempt, checkDown, play, type Table } from './play';

const OMAHA: Table = { game: 'omaha', small: 100, big: 200 };
const HI_LO: Table = { ...OMAHA, game: 'omaha_hi_lo' };
const LOW_BOARD = 'Kh7s6d3cQs';

describe('TDA 56, the pot limit at 100/200', () => {
  test.each([
    ['the first player may raise to 700', '9000 9000 9000', '', '1: call 200, raise 400-700'],
    ['a re-raise counts the call', '9000 9000 9000', 'raise700', '2: call 600, raise 1200-2300'],
    ['a short big blind counts in full', '9000 9000 50', '', '1: call 200, raise 400-700'],
    ['so does a short small blind', '9000 30 9000', 'raise700', '3: call 500, raise 1200-2200'],
    [
      'a short blind counts as it is after the flop',
      '9000 30 9000',
      'call check',
      '3: check, raise 200-430',
    ],
    ['a bet is at most the pot', '9000 9000 9000', 'call call check', '2: check, raise 200-600'],
    ['a short stack is all-in for less', '550 9000 9000', '', '1: call 200, raise 400-550'],
  ])('%s', (_, players, actions, turn) => {
    expect(play(players, actions, '', OMAHA).turn).toBe(turn);
  });

  test('a dead small blind counts', () => {
    const positions = { button: 1, smallBlind: 2, bigBlind: 3 };
    const { turn } = play('9000 - 9000 9000', '', '', { ...OMAHA, positions });
    expect(turn).toBe('4: call 200, raise 400-700');
  });

  test.each([
    ['each', 25, 775],
    ['big-blind', 200, 900],
  ] as const)('antes count, paid by %s', (anteKind, ante, most) => {
    const hand = play('9000 9000 9000', '', '', { ...OMAHA, ante, anteKind });
    expect([attempt(hand, `raise${most + 1}`), attempt(hand, `raise${most}`)]).toEqual([
      'raise-too-large',
      null,
    ]);
  });
});

test.each([
  ['one spade makes no flush', '1000:AsKdKhQc 1000:2s3s7d8c', 'Ks9s6sJs4d'],
  ['quads on the board do not play', '1000:AsKdQh7c 1000:3s3d5h8c', '9s9h9d9c2d'],
  ['four in a row in the hole make no straight', '1000:9s8d7h6c 1000:2s2d3h3c', 'TsKhKd4cJd'],
])('a hand uses exactly two hole cards: %s', (_, players, board) => {
  expect(checkDown(play(players, 'call', board, OMAHA)).stacks).toEqual([800, 1200]);
});

describe('hi-lo', () => {
  const limped = (players: string, board = LOW_BOARD, table = {}) =>
    checkDown(play(players, 'call call', board, { ...HI_LO, ...table }));

  test('TDA 21-C: a pot of 15 splits 8 high and 7 low, and both hands are named', () => {
    const { hand } = limped('100:9c9dTsJd 100:Ac2dTh9h 100:KsKdQcJc', LOW_BOARD, {
      small: 2,
      big: 5,
    });
    expect(hand.awards).toMatchObject([
      {
        winners: [{ seat: 3, chips: 8, hand: { name: 'three of a kind, Kings' } }],
        lowWinners: [
          {
            seat: 2,
            chips: 7,
            hand: { name: '7-6-3-2-A low', cards: ['7s', '6d', '3c', '2d', 'Ac'] },
          },
        ],
      },
    ]);
  });

  test('equal lows are quartered', () => {
    expect(limped('1000:JcJdTsQd 1000:Ac2dKsKd 1000:As2hTc9c').stacks).toEqual([800, 1250, 950]);
  });

  test('with no low, the high hand takes it all', () => {
    const { stacks, hand } = limped('1000:JcJd4s4d 1000:Ac2dKsKd 1000:As2hTc8c', 'Kh7s6d9cQs');
    expect([stacks, hand.awards[0].lowWinners]).toEqual([[800, 800, 1400], undefined]);
  });

  test('a side pot in which nobody has a low all goes high', () => {
    const players = '200:Ac2dTh9h 600:KsKdQcJc 600:9c9dTsJd';
    expect(play(players, 'call raise600 call', LOW_BOARD, HI_LO).stacks).toEqual([300, 1100, 0]);
  });

  test('a hand is mucked only when it is beaten both ways', () => {
    const players = '1000:As4hTc9c 1000:KsKdQcJc 1000:Ac2dTh9h';
    const { events } = limped(players).hand;
    const told = events.filter(({ type }) => type === 'shown' || type === 'mucked');
    expect(told.map(({ seat, type }) => `${seat} ${type}`)).toEqual([
      '2 shown',
      '3 shown',
      '1 mucked',
    ]);
  });

  test('one whom a tiny half does not reach is no winner of it', () => {
    const players = '1:KsJc9c9d 1:KdJd9hTs 1:KcJhAc2d';
    const { hand, stacks } = play(players, 'call', 'Kh7s6d3cJs', HI_LO);
    expect(stacks).toEqual([0, 1, 2]);
    expect(hand.awards[0].winners.map(({ seat }) => seat)).toEqual([2, 3]);
  });
});
