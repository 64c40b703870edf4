import { expect, test } from 'vitest';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { dealShares, mostToPlayFor } from '../../../engine/prizes/deal';
import { icmEquities } from '../../../engine/prizes/icm';

type Fraction = [bigint, bigint];

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);
const gcd = (a: bigint, b: bigint): bigint => {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
};

function add([a, b]: Fraction, [c, d]: Fraction): Fraction {
  const shared = gcd(b, d);
  return [a * (d / shared) + c * (b / shared), b * (d / shared)];
}

/** Walks every order in which the paid places can be filled, in exact fractions. */
function naiveIcm(prizes: number[], stacks: number[]): number[] {
  const equities = stacks.map((): Fraction => [0n, 1n]);
  function fill(order: number[], [over, under]: Fraction): void {
    if (order.length === prizes.length) {
      order.forEach((player, place) => {
        equities[player] = add(equities[player], [over * BigInt(prizes[place]), under]);
      });
      return;
    }
    const left = [...stacks.keys()].filter((player) => !order.includes(player));
    const chips = left.reduce((all, player) => all + BigInt(stacks[player]), 0n);
    for (const next of left) fill([...order, next], [over * BigInt(stacks[next]), under * chips]);
  }
  fill([], [1n, 1n]);

  const cents = equities.map(([over, under]) => Number(over / under));
  const fractions = equities.map(([over, under]) => [over % under, under]);
  const nextCentFirst = [...stacks.keys()].sort((a, b) => {
    const gap = fractions[b][0] * fractions[a][1] - fractions[a][0] * fractions[b][1];
    return gap === 0n ? stacks[b] - stacks[a] : gap > 0n ? 1 : -1;
  });
  for (const player of nextCentFirst.slice(0, sum(prizes) - sum(cents))) cents[player]++;
  return cents;
}

test.each([
  [
    [5000, 3000, 2000],
    [5000, 3000, 2000],
    [3839, 3275, 2886],
  ],
  [
    [50, 30, 20],
    [7000, 3000],
    [4518, 3225, 2257],
  ],
  [
    [20, 50, 30],
    [7000, 3000],
    [2257, 4518, 3225],
  ],
  [[7], [123], [123]],
  [
    [1, 2, 3],
    [0, 0],
    [0, 0, 0],
  ],
])('stacks of %j playing for %j cents are worth %j', (stacks, prizes, equities) => {
  expect(icmEquities(prizes, stacks)).toEqual(equities);
});

test('an odd cent goes by fraction, then to the larger stack, then to the first listed', () => {
  expect(icmEquities([10], [1, 2])).toEqual([3, 7]);
  expect(icmEquities([2], [1, 3])).toEqual([0, 2]);
  expect(icmEquities([60, 40], [9, 9, 9])).toEqual([34, 33, 33]);
});

test('a single chip decides a cent where a float could not see it', () => {
  const most = Number.MAX_SAFE_INTEGER;
  const stacks = [most - 1, most - 2, most];
  const prizes = [100_000_000_000, 1];
  expect(icmEquities(prizes, stacks)).toEqual([33_333_333_334, 33_333_333_333, 33_333_333_334]);
});

test('every table size agrees to the cent with going through every order of finishing', () => {
  const random = seededRandom(9);
  for (let round = 0; round < 180; round++) {
    const players = 2 + (round % 9);
    // Few chips make ties and exact halves, and many make long fractions.
    const chips = [4, 1000, 1e9][random.below(3)];
    const stacks = Array.from({ length: players }, () => 1 + random.below(chips));
    const paid = 1 + random.below(players <= 5 ? players : 3);
    const prizes = Array.from({ length: paid }, () => random.below(round % 2 ? 30 : 1e9));
    prizes.sort((a, b) => b - a);
    expect(icmEquities(prizes, stacks), `${stacks} for ${prizes}`).toEqual(
      naiveIcm(prizes, stacks),
    );
  }
});

test('seven players who are all paid agree with all 5,040 orders', () => {
  const [prizes, stacks] = [
    [901, 550, 377, 260, 199, 150, 101],
    [13, 1, 8, 21, 5, 3, 2],
  ];
  expect(icmEquities(prizes, stacks)).toEqual(naiveIcm(prizes, stacks));
});

test('ten players who are all paid agree with all 3,628,800 orders', () => {
  const stacks = [91_007, 64_513, 40_009, 33_331, 25_013, 17_011, 9973, 5003, 1009, 7];
  const prizes = [
    300_000, 200_000, 120_000, 80_000, 60_000, 50_004, 50_003, 50_002, 50_001, 40_000,
  ];
  // Too many for fractions. No equity here is near enough to a tie for floats to go astray.
  const worth = stacks.map(() => 0);
  function fill(placed: number, place: number, chips: number, chance: number): void {
    for (let player = 0; player < 10; player++) {
      if (placed & (1 << player)) continue;
      const next = (chance * stacks[player]) / chips;
      worth[player] += next * prizes[place];
      if (place < 9) fill(placed | (1 << player), place + 1, chips - stacks[player], next);
    }
  }
  fill(0, 0, sum(stacks), 1);
  const cents = worth.map(Math.floor);
  const byFraction = [...stacks.keys()].sort((a, b) => (worth[b] % 1) - (worth[a] % 1));
  for (const player of byFraction.slice(0, sum(prizes) - sum(cents))) cents[player]++;
  expect(icmEquities(prizes, stacks)).toEqual(cents);
});

test('eleven players are too many', () => {
  expect(() => icmEquities([100], new Array(11).fill(1))).toThrow('one table');
});

test.each([
  ['icm', 0, [3839, 3275, 2886]],
  ['chips', 0, [4000, 3200, 2800]],
  ['equal', 0, [3334, 3333, 3333]],
  ['icm', 1000, [3339, 2975, 2686]],
  ['chips', 2000, [3000, 2600, 2400]],
  ['equal', 2000, [2667, 2667, 2666]],
] as const)('a deal by %s, with %i cents off first prize', (method, playForCents, shares) => {
  const [prizes, stacks] = [
    [5000, 3000, 2000],
    [5000, 3000, 2000],
  ];
  expect(dealShares({ method, playForCents }, prizes, stacks)).toEqual(shares);
});

test('the most to play for is first prize less second, and no part of a seat', () => {
  expect(mostToPlayFor({ prizesCents: [50, 30, 20], seats: 0, seatCostCents: 0 })).toBe(20);
  expect(mostToPlayFor({ prizesCents: [50], seats: 0, seatCostCents: 0 })).toBe(50);
  expect(mostToPlayFor({ prizesCents: [50, 7], seats: 1, seatCostCents: 50 })).toBe(0);
});
