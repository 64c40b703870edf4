import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointsTableText, readPointsTable } from '../../../files/seasons/points-table';

/** Each column as `from: points +rest`. */
function read(text: string): string {
  const reading = readPointsTable(text);
  if (!reading.ok) return reading.problem;
  return reading.table
    .map(({ fromEntries, points, restPoints }) =>
      [`${fromEntries}:`, ...points.map((each) => each / 100), `+${restPoints / 100}`].join(' '),
    )
    .join(' | ');
}

test.each([
  '10, 7.5, 5',
  '10 7,5 5',
  '10\n7.5\n5\n',
  '1st 10, 2nd 7.5, 3rd 5',
  'Our points\nPlace\tPoints\n1\t10\n2\t7,5\n3\t5',
  '1st place: 10 points\n2nd place: 7.5 points\n3rd place: 5 points',
  '1,10\r\n2,7.5\r\n3,5',
  '1st\t2nd\t3rd\n10\t7.5\t5',
  '1\t2\t3\n10\t7.5\t5',
  'Winner - 10\n2nd - 7.5\n3rd - 5',
])('one size of field: %j', (text) => expect(read(text)).toBe('2: 10 7.5 5 +0'));

test.each(['1,000, 750, 500', '1,000 750 500', '1000,750,500'])('thousands: %j', (text) =>
  expect(read(text)).toBe('2: 1000 750 500 +0'),
);

test.each([
  'Place 2-9 10+\n1st 10 20\n2-3 5 8\n4+ 0 1',
  '\tUp to 9 players\t10 or more\n1\t10\t20\n2\t5\t8\n3\t5\t8\nEveryone else\t\t1',
  'Finish under 10 over 9\n1st 10 20\n2nd to 3rd 5 8\nthe rest - 1',
  'Players;1st;2nd;3rd;Others\n2–9;10;5;5;\n10+;20;8;8;1',
  'Entries\t1\t2\t3\t4+\n2\t10\t5\t5\t0\n10\t20\t8\t8\t1',
  '| Place | 2-9 | 10-99 |\n|---|---|---|\n| 1 | 10 | 20 |\n| 2-3 | 5 | 8 |\n| 4+ | | 1 |',
])('several sizes: %j', (text) => expect(read(text)).toBe('2: 10 5 5 +0 | 10: 20 8 8 +1'));

test.each([
  ['', /Give the points/],
  ['1 10\n3 5', /"3" stands where 2nd place should be/],
  ['1 10\n2+ 5\n3 1', /"3" stands where the end/],
  ['1 10 20\n2 5 8', /sizes of field above the columns/],
  ['Place 2-9 12+\n1 10 20', /must start at 10, not 12/],
  ['Place 20 10\n1 10 20', /from the smallest up/],
  ['Place 2-9\n1 10 20', /more cells than the header/],
  ['1 10\n2 -5', /"-5" is not a number of points/],
  ['1 10\n2-999 5', /at most 200 places/],
])('%j is refused', (text, problem) => expect(read(text)).toMatch(problem));

test('a saved table reads back from the text that its form shows', () => {
  const points = fc.array(fc.integer({ min: 1, max: 1e8 }), { minLength: 1, maxLength: 12 });
  const sizes = fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(sizes, fc.infiniteStream(points), (starts, lists) => {
      const table = starts
        .toSorted((a, b) => a - b)
        .map((fromEntries) => ({ fromEntries, points: lists.next().value, restPoints: 0 }));
      expect(readPointsTable(pointsTableText(table))).toEqual({ ok: true, table });
    }),
  );
});
