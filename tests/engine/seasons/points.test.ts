import fc from 'fast-check';
import { expect, test } from 'vitest';
import { multiplied, pointsAt } from '../../../engine/seasons/points';
import { stepsAmong, totalsAfter } from '../../../engine/seasons/race';
import { scoreEvent } from '../../../engine/seasons/score-event';

/** Entries as `ann:1 bob:2`. A `*` marks a house bot, and a `!` a disqualification. */
function score(
  field: string,
  knockouts: [string, number][] = [],
  knockoutPoints = 0,
  { multiplier = 1, ...terms } = {},
) {
  const entries = field.split(' ').map((entry) => ({
    playerId: entry.slice(0, 3),
    place: Number(entry.split(':')[1]),
    bot: entry.includes('*'),
    disqualified: entry.includes('!'),
  }));
  const scores = scoreEvent(
    { formula: 'linear', pointsTable: [], attendancePoints: 0, knockoutPoints, ...terms },
    { entries, multiplier, knockouts: knockouts.map(([playerId, ways]) => ({ playerId, ways })) },
  );
  return Object.fromEntries(
    scores.map((one) => [one.playerId, one.placePoints + one.knockoutPoints]),
  );
}

const finish = fc
  .integer({ min: 2, max: 300_000 })
  .chain((entries) => fc.tuple(fc.constant(entries), fc.integer({ min: 1, max: entries })));

test.each([
  ['square-root', 20, [1, 2, 10, 20], [4472, 3162, 1414, 1000]],
  ['square-root', 100, [1, 4, 25, 100], [10_000, 5000, 2000, 1000]],
  ['linear', 20, [1, 2, 10, 20], [2000, 1900, 1100, 100]],
] as const)('%s with %i entries', (formula, entries, places, points) => {
  expect(places.map((place) => pointsAt(formula, entries, place))).toEqual(points);
});

test('the square root is exact, in whole numbers, for any field', () => {
  fc.assert(
    fc.property(finish, ([entries, place]) => {
      const points = BigInt(pointsAt('square-root', entries, place));
      const [scaled, divisor] = [1_000_000n * BigInt(entries), BigInt(place)];
      return points ** 2n * divisor <= scaled && scaled < (points + 1n) ** 2n * divisor;
    }),
    { numRuns: 5000 },
  );
});

test.each(['square-root', 'linear'] as const)(
  '%s never gives less for a better place or a larger field',
  (formula) => {
    fc.assert(
      fc.property(finish, ([entries, place]) => {
        const points = pointsAt(formula, entries, place);
        expect(pointsAt(formula, entries, Math.max(1, place - 1))).toBeGreaterThanOrEqual(points);
        expect(pointsAt(formula, entries + 1, place)).toBeGreaterThanOrEqual(points);
      }),
    );
  },
);

test('a tie shares its places’ points', () => {
  expect(score('ann:1 bob:2 cyd:2 dee:4')).toEqual({ ann: 400, bob: 250, cyd: 250, dee: 100 });
});

test('a re-entry adds to the field, and only the best place scores', () => {
  expect(score('bob:3 ann:1 bob:2')).toEqual({ ann: 300, bob: 200 });
});

test('a house bot holds its place and scores nothing', () => {
  expect(score('bot*:1 ann:2 bob:3', [['bot', 1]], 100)).toEqual({ ann: 200, bob: 100 });
});

test('a disqualified player scores nothing, not even with an earlier entry', () => {
  expect(score('ann:1 bob!:2 bob:3', [['bob', 1]], 100)).toEqual({ ann: 300 });
});

test('a split pot splits the knockout, rounded down', () => {
  const knockouts: [string, number][] = [
    ['ann', 1],
    ['ann', 3],
    ['bob', 3],
  ];
  expect(score('ann:1 bob:2', knockouts, 100)).toEqual({ ann: 333, bob: 133 });
});

const pointsTable = [
  { fromEntries: 3, points: [1000, 500], restPoints: 0 },
  { fromEntries: 5, points: [2000, 1200, 700], restPoints: 100 },
];

test.each([
  [2, [1000, 500]],
  [4, [1000, 500, 0, 0]],
  [5, [2000, 1200, 700, 100, 100]],
])('a club’s table with %i entries', (entries, points) => {
  expect(points.map((_, index) => pointsAt(pointsTable, entries, index + 1))).toEqual(points);
});

test('a re-entry can lift the field into the next column, and a tie can cross the table’s end', () => {
  expect(score('ann:1 bob:2 cyd:3 dee:3 bob:5', [], 0, { formula: 'table', pointsTable })).toEqual({
    ...{ ann: 2000, bob: 1200, cyd: 400, dee: 400 },
  });
});

test('attending counts once for a player, and the multiplier takes in all of a result', () => {
  const terms = { attendancePoints: 50, multiplier: 1.5 };
  expect(score('ann:1 bob:2 bob:3 cyd!:4', [['ann', 1]], 25, terms)).toEqual({
    ann: 675 + 37,
    bob: 525,
  });
});

test('a multiplier loses no hundredth to binary fractions', () => {
  fc.assert(
    fc.property(fc.nat(1e8), fc.integer({ min: 10, max: 1000 }), (points, hundredths) => {
      const exact = (BigInt(points * 100) * BigInt(hundredths)) / 100n;
      return BigInt(multiplied(points * 100, hundredths / 100)) === exact;
    }),
  );
});

test('a race keeps the best results so far, and every adjustment', () => {
  const gains = [300, 100, 500].map((points, event) => ({ event, points, adjustment: false }));
  const fine = { event: 1, points: -50, adjustment: true };
  expect(totalsAfter([0, 1, 2], [...gains, fine], 2)).toEqual([300, 350, 750]);
  expect([stepsAmong(3), stepsAmong(600).length, stepsAmong(601).at(-1)]).toEqual([
    [0, 1, 2],
    60,
    600,
  ]);
});
