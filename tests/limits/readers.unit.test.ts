import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { MAX_CENTS, parseCredits } from '../../engine/credits';
import { readName } from '../../engine/members/names';
import { sumOf } from '../../engine/prizes/apportion';
import { structureSchema } from '../../engine/structures/schema';
import { differences } from '../../files/hands/phh/check';
import { readPhh, type PhhFields } from '../../files/hands/phh/file';
import { replayPhh } from '../../files/hands/phh/replay';
import { readMemberList } from '../../files/members/read-list';
import { readSheet } from '../../files/structures/read-sheet';
import { STYLE, workbook } from '../files/structures/sheets';
import { badText, garbled, ROUNDS, SEED, spoiled } from './bad-input';

const HAND = `variant = 'NT'
antes = [5, 5, 5]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [600, 1000, 2000]
actions = ['d dh p1 AsAh', 'd dh p2 KsKh', 'd dh p3 ????', 'p3 cbr 300', 'p1 cbr 595', 'p2 cc', 'p3 cc',
  'd db 2c7d9h', 'p2 cbr 100', 'p3 f', 'p1 sm AsAh', 'p2 sm KsKh', 'd db Jc', 'd db 3d']
finishing_stacks = [1800, 400, 1400]
`;
const SHEETS = [
  'Level,Small,Big,Ante,Minutes\n1,25,50,0,10\nBreak,,,,5\n2,"1,000",2k,200,12:30\n',
  'Blinds\tBB Ante\tDuration\n100/200\t200\t20 min\n200 / 400\t-\t1 hour\n',
  '{"name":"Deep","levels":[{"level":1,"small":5,"big":10,"ante":1,"duration":9},{"break":true,"duration":5}]}',
];
const MEMBERS = 'Name,Email,Balance\nAnn,a@example.com,"1,500.25"\n"Bo ""B""",,0\n';

function fuzz<T>(input: fc.Arbitrary<T>, runs: number, check: (value: T) => void): void {
  fc.assert(
    fc.property(input, (value) => void check(value)),
    { seed: SEED, numRuns: runs * ROUNDS },
  );
}

function expectReplayedOrRefused(fields: PhhFields): void {
  const result = replayPhh(fields);
  if ('error' in result) return expect(result.error).not.toBe('');
  expect(sumOf(result.finishingStacks)).toBe(sumOf(fields.starting_stacks));
  differences(fields, result);
}

function expectLevelsOrProblems(bytes: Uint8Array): void {
  const result = readSheet(bytes);
  if (!result.ok) return expect(result.problems).not.toEqual([]);
  // Where the sheet does not say who pays the antes, the page asks.
  const [anteKind, levels] = [result.sheet.anteKind ?? 'each', result.sheet.levels];
  expect(structureSchema.safeParse({ name: 'Read', anteKind, levels }).error).toBeUndefined();
}

test('an inf stack is called unknown', () => {
  expect(replayPhh(parse(HAND.replace('1000, 2000]', 'inf, 2000]')))).toMatchObject({
    error: expect.stringContaining('the stack of p2 is unknown (inf)'),
  });
});

test('a garbled hand history is refused, or replays with every chip', () => {
  expect(replayPhh(parse(HAND))).toMatchObject({ finishingStacks: [1800, 400, 1400] });
  fuzz(garbled(`[1]\n${HAND}`), 1000, (text) => {
    for (const entry of readPhh(text)) if ('fields' in entry) expectReplayedOrRefused(entry.fields);
  });
  fuzz(spoiled(parse(HAND)), 1000, (fields) => expectReplayedOrRefused({ ...fields }));
});

test.each(SHEETS)(
  'garbled blind sheet %# is refused, or gives levels that can be saved',
  (sheet) => {
    expect(readSheet(strToU8(sheet))).toMatchObject({ ok: true });
    fuzz(garbled(sheet), 600, (text) => expectLevelsOrProblems(strToU8(text)));
  },
);

test('a damaged workbook is refused, or gives levels that can be saved', () => {
  const length = { value: 12 / 1440, style: STYLE['h:mm'] };
  const book = workbook({
    Blinds: {
      rows: [
        ['Small', 'Big', 'Duration'],
        [5, 10, length],
      ],
    },
  });
  expect(readSheet(book)).toMatchObject({ ok: true });
  const parts = unzipSync(book);
  for (const [path, xml] of Object.entries(parts)) {
    fuzz(garbled(strFromU8(xml)), 50, (text) => {
      expectLevelsOrProblems(zipSync({ ...parts, [path]: strToU8(text) }, { level: 0 }));
    });
  }
  fuzz(fc.tuple(fc.nat(book.length - 1), fc.nat(255)), 200, ([at, byte]) => {
    expectLevelsOrProblems(book.with(at, byte));
  });
});

test('a garbled list of members gives a sentence, or rows whose cells can be judged', () => {
  fuzz(garbled(MEMBERS), 1000, (text) => {
    const list = readMemberList(text);
    if ('problem' in list) return expect(list.problem).toMatch(/\.$/);
    for (const row of list.rows) {
      const read = readName(row.name);
      if (read.ok) expect(read.name).not.toMatch(/\p{C}/u);
    }
  });
});

test('any text is refused as credits, or is a whole number of cents within the limit', () => {
  fuzz(fc.oneof(badText, garbled('1,234,567.89'), garbled('1 234,5')), 2000, (text) => {
    const read = parseCredits(text);
    if (read.ok)
      expect(read.cents).toSatisfy((n) => Number.isInteger(n) && n >= 0 && n <= MAX_CENTS);
  });
});

// A reader that took quadratic time would outlast the test on one of these.
test.each([' ', '1', '1,', '"', '\n', '[', 'a '])(
  'a long run of %j is refused by every reader',
  (unit) => {
    const run = unit.repeat(400_000 / unit.length);
    for (const before of ['', 'Small,Big,Minutes\n5,10,']) {
      expect(readSheet(strToU8(`${before}x${run}!`)).ok).toBe(false);
    }
    expect(readSheet(strToU8(`Small;Big;Minutes\n${run}!;10;5`)).ok).toBe(false);
    expect(readMemberList(`${run}!`)).toHaveProperty('problem');
    expect(parseCredits(`1${run}!`).ok).toBe(false);
    expect(readName(`${run}!`).ok).toBe(false);
    expect(readPhh(`actions = ${run}!`)).toEqual([{ name: null, error: expect.any(String) }]);
    expect(replayPhh({ ...parse(HAND), actions: [`p1${run}!`] })).toHaveProperty('error');
  },
);
