import { describe, expect, test } from 'vitest';
import { decide } from '../../../engine/bots/decide';
import { readHolding } from '../../../engine/bots/holding';
import { topShare } from '../../../engine/bots/starting-hands';
import { CARDS, parseCards, type HoleCards } from '../../../engine/cards/card';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { act } from '../../../engine/hand/act';
import { awaitsDealer, proceed, startHand } from '../../../engine/hand/deal';
import type { Action } from '../../../engine/hand/hand';
import { legalActions } from '../../../engine/hand/legal';
import { viewHand } from '../../../engine/hand/view';
import * as table from './practice-table';

const hole = (text: string) => parseCards(text) as unknown as HoleCards;

/** How often the bot makes each move, holding `cards` once `script` is played at a 100 big blind. */
function tendencies(seats: number, stack: number, cards: string, script: string, board = '') {
  const players = Array.from({ length: seats }, (_, index) => ({ seat: index + 1, stack }));
  const positions =
    seats === 2
      ? { button: 2, smallBlind: 2, bigBlind: 1 }
      : { button: seats, smallBlind: 1, bigBlind: 2 };
  const deck = [...CARDS.slice(0, 2 * seats), ...parseCards(board), ...CARDS.slice(-5)];
  const hand = startHand({ players, positions, stakes: table.STAKES }, deck);
  for (const word of script.split(' ').filter(Boolean)) {
    const action = Number(word) ? { type: 'raise', to: Number(word) } : { type: word };
    expect(act(hand, hand.toAct.seat, action as Action)).toBeNull();
    while (awaitsDealer(hand)) proceed(hand);
  }
  const legal = legalActions(hand);
  const view = viewHand(hand, legal.seat);
  view.players.find(({ seat }) => seat === legal.seat).cards = hole(cards);

  const random = seededRandom(1);
  const moves = Array.from({ length: 200 }, () => decide(view, legal, random));
  const share = (type: string) => moves.filter((move) => move.type === type).length / moves.length;
  const sizes = new Set(moves.flatMap((move) => (move.type === 'raise' ? [move.to] : [])));
  const [fold, call, raise] = ['fold', 'call', 'raise'].map(share);
  return { fold, call, raise, sizes: [...sizes].sort((a, b) => a - b) };
}

describe('before the flop', () => {
  test('starting hands are in a sensible order', () => {
    const order = ['AsAh', 'KsKh', 'AsKs', 'AsQh', 'JsTs', '7s6s', '9s5h', '7s2h'];
    const shares = order.map((cards) => topShare(hole(cards)));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBe(6 / 1326);
  });

  test('aces raise a round amount, and call any all-in', () => {
    expect(tendencies(9, 10_000, 'AsAh', '')).toMatchObject({ raise: 1, sizes: [250, 300] });
    expect(tendencies(9, 10_000, 'AsAh', '10000').call).toBe(1);
  });

  test('king-nine folds under the gun and raises on the button', () => {
    expect(tendencies(9, 10_000, 'Ks9h', '').fold).toBe(1);
    expect(tendencies(9, 10_000, 'Ks9h', 'fold '.repeat(6)).raise).toBe(1);
  });

  test('eight big blinds push or fold', () => {
    expect(tendencies(6, 800, 'AsJh', '')).toMatchObject({ raise: 1, sizes: [800] });
    expect(tendencies(6, 800, '9s5h', '').fold).toBe(1);
  });

  test('the big blind calls a tiny all-in with anything, and a large one only with a hand', () => {
    expect(tendencies(2, 150, '7s2h', '150').call).toBe(1);
    expect(tendencies(2, 3000, '7s2h', '3000').fold).toBe(1);
  });
});

describe('after the flop', () => {
  test.each([
    ['AhKh', 'Qh7h2c', 9],
    ['9s8d', 'Th7c2c', 8],
    ['9s8d', 'Jh7c2c', 4],
    ['As2d', '3h4cKc', 4],
    ['9h8h', 'Th7h2c', 15],
    ['2s2d', 'Kh9h7h4h', 0],
    ['2s2d', '9h8c7d6s', 0],
    ['AhKh', 'Qh7h2c3d9s', 0],
  ])('%s on %s has %i outs', (cards, board, outs) => {
    expect(readHolding(hole(cards), parseCards(board)).outs).toBe(outs);
  });

  test('a set beats two pair, a better kicker, a lower pair and ace high in turn', () => {
    const strengths = ['7s7d', 'Ks7d', 'KsAd', 'Ks4d', '8s7d', 'AsQd', '9s4d'].map(
      (cards) => readHolding(hole(cards), parseCards('Kh7c2d')).strength,
    );
    expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => b - a));
  });

  test('a draw calls at the right price and folds at the wrong one', () => {
    expect(tendencies(2, 10_000, '6h5h', 'call check 100', 'KhTh2c').fold).toBe(0);
    expect(tendencies(2, 10_000, '6h5h', 'call check 2000', 'KhTh2c').fold).toBe(1);
  });

  test('the nuts never fold, and nothing sometimes bluffs', () => {
    const toRiver = `call check ${'check '.repeat(5)}`;
    expect(tendencies(2, 10_000, 'AhQh', `${toRiver.slice(0, -6)}9900`, 'KhTh2h7c3d').call).toBe(1);
    const { raise } = tendencies(2, 10_000, '6s5d', toRiver, 'KhTh2h8c3d');
    expect(raise).toBeGreaterThan(0.15);
    expect(raise).toBeLessThan(0.5);
  });
});

test('every move is legal, whatever the stacks, stakes and opponents', () => {
  const random = seededRandom(7);
  const others = [decide, decide, table.randomPlayer, table.minRaiser, table.callingStation];
  const foldsForFree: unknown[] = [];
  const watched: table.Strategy = (view, legal) => {
    const action = decide(view, legal, random);
    if (action.type === 'fold' && legal.call === 0) foldsForFree.push(view);
    return action;
  };
  for (let hand = 0; hand < 20_000; hand++) {
    const big = 1 + random.below(10 ** (1 + random.below(9)));
    const strategies = Array.from({ length: 2 + random.below(9) }, (_, seat) =>
      seat === 0 ? watched : others[random.below(others.length)],
    );
    const stacks = strategies.map(() => 1 + random.below(big * [1, 10, 100][random.below(3)]));
    const anteKind = random.below(2) ? 'each' : 'big-blind';
    const stakes = { small: Math.ceil(big / 2), big, ante: random.below(big), anteKind } as const;
    table.playHand(strategies, stacks, random, stakes);
  }
  expect(foldsForFree).toEqual([]);
});

test.each([
  [9, { played: [0.15, 0.28], raised: [0.1, 0.2], showdowns: [0.12, 0.32], allIns: [0, 0.08] }],
  [6, { played: [0.22, 0.34], raised: [0.14, 0.25], aggression: [1.3, 3.5] }],
  [2, { played: [0.5, 0.8], raised: [0.28, 0.55], foldsToBet: [0.35, 0.6] }],
])('a table of %i bots, 100 big blinds deep, has the figures of a real game', (seats, ranges) => {
  const figures = table.statisticsOf(table.playHands(table.bots(seats), 100, 3000));
  for (const [name, [low, high]] of Object.entries(ranges)) {
    expect(figures[name], name).toBeGreaterThan(low);
    expect(figures[name], name).toBeLessThan(high);
  }
});

test.each(['callingStation', 'randomPlayer', 'minRaiser', 'maniac'] as const)(
  'a bot beats a %s by over 30 big blinds in 100 hands',
  (opponent) => {
    const hands = table.playHands([decide, table[opponent]], 100, 10_000);
    expect(table.winRate(hands)).toBeGreaterThan(30);
  },
);
