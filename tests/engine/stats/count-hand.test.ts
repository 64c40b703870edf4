import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { show } from '../../../engine/hand/act';
import { fitsAny, readCardSearch } from '../../../engine/stats/card-search';
import { chipsWonFrom, countHand } from '../../../engine/stats/count-hand';
import { bots, playHands } from '../bots/practice-table';
import { cardsOf, checkDown, play, type Played } from '../hand/play';

const count = ({ hand }: Played) => countHand(hand.setup, hand.events, seededRandom(1));
/** In seat order: the button, the small blind, the big blind and so on. */
const playersOf = (played: Played) => count(played).players.toSorted((a, b) => a.seat - b.seat);
const counts = (played: Played, ...keys: string[]) =>
  playersOf(played).map(({ tally }) =>
    keys.map((key) => Math.round(tally[key] * 100) / 100).join('/'),
  );
const THREE = '5000:AsAh 5000:KsKh 5000:QsQh';
const DRY = '2c7d9hJc3d';

test('a blind and a free check are not voluntary, and completing the small blind is', () => {
  const limped = checkDown(play(THREE, 'fold call check', DRY));
  expect(counts(limped, 'hands', 'vpip', 'pfr')).toEqual(['1/0/0', '1/1/0', '1/0/0']);
  expect(counts(play(THREE, 'fold fold'), 'hands', 'vpip')).toEqual(['1/0', '1/0', '1/0']);
});

test('raising twice before the flop counts once', () => {
  const hand = play(THREE, 'raise300 raise900 fold raise2000 fold');
  expect(counts(hand, 'vpip', 'pfr')).toEqual(['1/1', '1/1', '0/0']);
});

test('a chance to three-bet is facing exactly one raise, with a raise possible', () => {
  const chances = (played: Played) => counts(played, 'threeBets', 'threeBetChances');
  expect(chances(play(THREE, 'raise300 raise900 fold fold'))).toEqual(['0/0', '1/1', '0/0']);
  expect(chances(play(THREE, 'raise300 fold fold'))).toEqual(['0/0', '0/1', '0/1']);
  expect(chances(play('900 5000 5000', 'allin fold fold'))).toEqual(['0/0', '0/1', '0/0']);
});

test('a continuation bet is the last raiser’s, on a flop that nobody has bet', () => {
  const bets = (actions: string) =>
    counts(
      checkDown(play(THREE, `raise300 fold call ${actions}`, DRY)),
      'continuationBets',
      'continuationChances',
    );
  expect(bets('check bet300 fold')).toEqual(['1/1', '0/0', '0/0']);
  expect(bets('check check check bet300 fold')).toEqual(['0/1', '0/0', '0/0']);
  expect(bets('bet300 raise900 fold')).toEqual(['0/0', '0/0', '0/0']);
});

test('aggression leaves out checks, and a showdown counts for those who reach it', () => {
  const hand = checkDown(play(THREE, 'call call check check check bet200 fold raise600 call', DRY));
  expect(counts(hand, 'aggressiveMoves', 'movesAfterFlop')).toEqual(['1/2', '0/1', '1/1']);
  expect(counts(hand, 'flops', 'showdowns', 'showdownsWon')).toEqual(['1/1/1', '1/0/0', '1/1/0']);
  expect(counts(hand, 'allIns', 'chipsWon', 'chipsExpected')).toEqual([
    '0/800/800',
    '0/-100/-100',
    '0/-700/-700',
  ]);
});

test('the pot leaves out a bet that nobody called', () => {
  expect(count(play(THREE, 'allin fold fold')).pot).toBe(250);
});

test('positions follow the size of the table, and depth the effective stack', () => {
  const at = (stacks: string) =>
    playersOf(play(stacks, 'fold '.repeat(stacks.split(' ').length - 1)));
  const positions = (seats: number) =>
    at('999 '.repeat(seats).trim())
      .map(({ position }) => position)
      .join(' ');
  expect(positions(2)).toBe('button big_blind');
  expect(positions(6)).toBe('button small_blind big_blind early middle cutoff');
  expect(positions(9)).toBe('button small_blind big_blind early early early middle middle cutoff');
  expect(at('999 1000 3999 9000').map(({ depth }) => depth)).toEqual([
    'under_10',
    '10_to_20',
    '20_to_40',
    '20_to_40',
  ]);
});

describe('all-in expectation', () => {
  test('on the turn, two outs among 44 cards are worth just that', () => {
    const hand = play('1100:AsAh 1100:KsKh', 'call check check check allin call', '2c7d9hJcKd');
    expect(counts(hand, 'allIns', 'chipsWon', 'chipsExpected', 'bigBlindsExpected')).toEqual([
      '1/-1100/1000/10',
      '1/1100/-1000/-10',
    ]);
  });

  test('each side pot is shared among its own contenders', () => {
    const hand = play(
      '420:AsAh 840:KsKh 840:QsQh',
      'call call check check check check allin call call',
      DRY,
    );
    // Of 42 cards, two are kings and two are queens. The pots are 1,260 and 840.
    expect(counts(hand, 'chipsExpected')).toEqual(['720', '20', '-740']);
  });

  test('before the flop, aces have about 82% against kings', () => {
    const [aces] = playersOf(play('1000:AsAh 1000:KdKc', 'allin call', 'Ks2c7d9h3d'));
    expect(aces.tally.chipsWon).toBe(-1000);
    expect(Math.abs((aces.tally.chipsExpected + 1000) / 2000 - 0.8126)).toBeLessThan(0.025);
  });

  test('a low that cannot lose is worth half of a hi-lo pot', () => {
    const hands = '200:As2s9hTs 200:KsKhQdQc';
    const hand = play(hands, 'call check check check bet100 call', '3c7d8hKd9s', {
      game: 'omaha_hi_lo',
    });
    // A six or a jack, 8 cards of 40, gives the low hand a straight and so the other half too.
    expect(counts(hand, 'chipsExpected')).toEqual(['40', '-40']);
  });

  test('an all-in on the river, and a show after a fold, count as they fell', () => {
    const river = play(THREE, 'call fold check check check check check allin call', DRY);
    expect(counts(river, 'allIns', 'chipsExpected')).toEqual(['0/5050', '0/-50', '0/-5000']);
    const shown = play(THREE, 'allin fold fold');
    expect(show(shown.hand, 1)).toBeNull();
    expect(counts(shown, 'allIns', 'chipsExpected')).toEqual(['0/150', '0/-50', '0/-100']);
  });
});

test.each(['holdem', 'omaha_hi_lo'] as const)(
  'in any hand of %s, no chip is made or lost',
  (game) => {
    const hands = playHands(bots(5), 8, 40, game);
    expect(hands.some(({ runningOut }) => runningOut)).toBe(true);
    for (const hand of hands) {
      const counted = count({ hand });
      const { players } = counted;
      expect(players.map(({ stack }) => stack)).toEqual(hand.players.map(({ stack }) => stack));
      expect(players.reduce((sum, { tally }) => sum + tally.chipsExpected, 0)).toBeCloseTo(0, 5);
      for (const one of players) {
        const passed = players.reduce((sum, other) => sum + chipsWonFrom(counted, one, other), 0);
        expect(passed).toBeCloseTo(one.tally.chipsWon, 5);
      }
    }
  },
);

test.each([
  ['AK', 'KdAs AhKh', 'AsQs AsAh'],
  ['aks', 'AhKh 2cAhKsKh', 'AhKs'],
  ['AKo', 'AhKs', 'AhKh'],
  ['As Kd', 'KdAs', 'AdKs'],
  ['A♠️K♦', 'KdAs', 'AdKs'],
  ['QQ+', 'QsQh AsAh', 'JsJh AsKs'],
  ['ATs+', 'AsTs AdKd', 'As9s AsAh AsKd'],
  ['1010, 72', 'TsTh 2c7d', 'Ts7d'],
  ['A', 'As2d', 'KsKd'],
  ['AAKK', 'KsAhKdAs', 'AsAhKdQd AsKs'],
])('a search for %s finds %s, and not %s', (text, found, missed) => {
  const { patterns } = readCardSearch(text);
  const fitting = (hands: string) =>
    hands.split(' ').filter((hand) => fitsAny(patterns, cardsOf(hand)));
  expect([fitting(found).join(' '), fitting(missed)]).toEqual([found, []]);
});

test.each([',', 'aces', 'AAs', 'A1', 'AKQJT', 'AK,x', 'A+'])('%s names no cards', (text) => {
  expect(readCardSearch(text)).toEqual({ ok: false, refusal: 'bad-cards' });
});

test('a space parts two hands in a search, and not the cards of one', () => {
  expect(readCardSearch('AKs QQ+')).toEqual(readCardSearch('AKs,QQ+'));
  expect(readCardSearch('As Kd').patterns).toHaveLength(1);
});
