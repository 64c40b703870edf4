import { describe, expect, test } from 'vitest';
import { CARDS, codeOf, type Card } from '../../../engine/cards/card';
import { DECK_DEPTH, shuffledDeck } from '../../../engine/cards/deck';
import { shuffled } from '../../../engine/cards/random';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { secureRandom } from '../../../runtime/random';

const DECKS = 100_000;
const FALSE_ALARM = 1e-10;

/**
 * Counts each card in each place, and each ordered pair on top, and gives how many counts are
 * further from the mean than chance allows. Each is binomial, so by Chernoff's bound it strays by
 * a share d with a chance under 2 exp(-mean d² / (2 + d)); all together, under `FALSE_ALARM`.
 */
function strayCounts(shuffle: () => readonly Card[]): number {
  const places = new Uint32Array(DECK_DEPTH * 52);
  const pairs = new Uint32Array(52 * 52);
  for (let round = 0; round < DECKS; round++) {
    const deck = shuffle();
    for (let place = 0; place < DECK_DEPTH; place++) places[place * 52 + codeOf(deck[place])]++;
    pairs[codeOf(deck[0]) * 52 + codeOf(deck[1])]++;
  }
  const strays = (mean: number) => (count: number) => {
    const share = Math.abs(count / mean - 1);
    const chance = 2 * Math.exp((-mean * share ** 2) / (2 + share));
    return chance * (places.length + pairs.length) < FALSE_ALARM;
  };
  return places.filter(strays(DECKS / 52)).length + pairs.filter(strays(DECKS / (52 * 51))).length;
}

function swapping(otherThan: (place: number) => number): Card[] {
  const deck = [...CARDS];
  for (let place = 0; place < 51; place++) {
    const other = otherThan(place);
    [deck[place], deck[other]] = [deck[other], deck[place]];
  }
  return deck;
}

test.each([
  [5, 120],
  [3, 60],
])('each run of draws puts a different %i of five on top, so none is favoured', (count, ways) => {
  const orders = Array.from({ length: ways }, (_, run) => {
    let left = run;
    const below = (bound: number) => {
      const draw = left % bound;
      left = Math.floor(left / bound);
      return draw;
    };
    return shuffled([...'abcde'], { below }, count).join('');
  });
  expect(new Set(orders).size).toBe(ways);
});

test('a deck holds enough different cards for ten players and the board', () => {
  expect(new Set(shuffledDeck(secureRandom())).size).toBe(2 * 10 + 5);
});

test.each([
  ['the system’s', secureRandom()],
  ['the seeded', seededRandom(52)],
])('with %s generator, every card is as likely in every place', (_, random) => {
  expect(strayCounts(() => shuffledDeck(random))).toBe(0);
});

describe('the same count catches', () => {
  const random = seededRandom(52);
  const byte = { below: (bound: number) => random.below(256) % bound };
  test.each([
    ['swapping with any place', () => swapping(() => random.below(52))],
    ['never leaving a card be', () => swapping((at) => at + 1 + random.below(51 - at))],
    ['the remainder of a byte', () => shuffledDeck(byte)],
  ])('%s', (_, shuffle) => {
    expect(strayCounts(shuffle)).toBeGreaterThan(0);
  });
});
