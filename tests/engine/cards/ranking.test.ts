import { expect, test } from 'vitest';
import { CARDS, codeOf, parseCards } from '../../../engine/cards/card';
import { nameHand } from '../../../engine/cards/hand-name';
import { shuffled } from '../../../engine/cards/random';
import { bestFive, categoryOf, strengthOf } from '../../../engine/cards/ranking';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { naiveScore } from './naive-ranking';

test('a card’s code is its place in the pack', () => {
  expect(CARDS.map(codeOf)).toEqual([...Array(52).keys()]);
  expect([parseCards('AsKd'), parseCards('AsK'), parseCards('1s')]).toEqual([
    ['As', 'Kd'],
    null,
    null,
  ]);
});

test.each([
  ['AsJd 9c7h4d3s2c', 'high card Ace', 'AsJd9c7h4d'],
  ['6s6d AcKh9d3s2c', 'a pair of Sixes', '6d6sAcKh9d'],
  ['Ks9d Kc9h4d4sAc', 'two pair, Kings and Nines', 'KcKs9h9dAc'],
  ['Ks9d Kc9h4d4s2c', 'two pair, Kings and Nines', 'KcKs9h9d4s'],
  ['2s2d 2cKh9d4s3c', 'three of a kind, Deuces', '2c2d2sKh9d'],
  ['As2d 3c4h5dKsKc', 'a straight, Ace to Five', '5d4h3c2dAs'],
  ['As6d 2c3h4d5sKc', 'a straight, Deuce to Six', '6d5s4d3h2c'],
  ['Ts2d AcKhQdJsTc', 'a straight, Ten to Ace', 'AcKhQdJsTc'],
  ['Qh2h 9h7h4h3hAc', 'a flush, Queen high', 'Qh9h7h4h3h'],
  ['8s8d 8cJhJdJs2c', 'a full house, Jacks full of Eights', 'JsJdJh8c8d'],
  ['7s7d 7c7h3d3sQc', 'four of a kind, Sevens', '7h7c7d7sQc'],
  ['Ac2c 3c4c5c6dKc', 'a straight flush, Ace to Five', '5c4c3c2cAc'],
  ['AsKs QsJsTs9s2c', 'a Royal Flush', 'AsKsQsJsTs'],
  ['7dQs', 'high card Queen', 'Qs7d'],
  ['TsTd', 'a pair of Tens', 'TsTd'],
])('%s is %s', (cards, name, playing) => {
  expect(nameHand(parseCards(cards.replace(' ', '')))).toEqual({
    name,
    cards: parseCards(playing),
  });
});

test('the 2,598,960 five-card hands fall into the known counts', () => {
  const counts: Record<string, number> = {};
  (function choose(hand: string[], from: number) {
    if (hand.length < 5) {
      for (let next = from; next < 52; next++) choose([...hand, CARDS[next]], next + 1);
      return;
    }
    const category = categoryOf(strengthOf(hand));
    counts[category] = (counts[category] ?? 0) + 1;
  })([], 0);
  expect(counts).toEqual({
    'high-card': 1_302_540,
    pair: 1_098_240,
    'two-pair': 123_552,
    'three-of-a-kind': 54_912,
    straight: 10_200,
    flush: 5108,
    'full-house': 3744,
    'four-of-a-kind': 624,
    'straight-flush': 40,
  });
});

test.each([
  ['a whole pack', CARDS],
  ['four ranks', CARDS.slice(36)],
  ['low cards and aces in two suits', CARDS.filter((card) => /[A2-8][sh]/.test(card))],
])('from %s, the five that play are the best five, and rank as they should', (_, pack) => {
  const random = seededRandom(5);
  let last = { strength: 0, score: -1 };
  for (let round = 0; round < 1500; round++) {
    const cards = shuffled(pack, random, 5 + (round % 3));
    const five = bestFive(cards);
    const now = { strength: strengthOf(cards), score: naiveScore(cards) };
    expect(cards.filter((card) => five.includes(card))).toHaveLength(5);
    expect([five.length, naiveScore(five)]).toEqual([5, now.score]);
    expect(Math.sign(now.strength - last.strength)).toBe(Math.sign(now.score - last.score));
    last = now;
  }
});
