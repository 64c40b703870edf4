import fc from 'fast-check';

/** `FUZZ_SEED=7 FUZZ_ROUNDS=20` searches elsewhere, and for 20 times as long. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1);
export const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);

const NUMBERS = [
  ...['0', '-1', '1', '2', '0.5', '0.001', '1e3', '1e999', 'NaN', '0x10', '٣', '1,5', '1000'],
  ...['32768', '999999999', '1000000000', '2147483648', '1000000000000000', '9007199254740993'],
  '9'.repeat(400),
];
const DATES = [
  ...['0000-01-01', '9999-12-31', '2027-02-30', '24:00', '0000-01-01T00:00', '1969-12-31T23:59'],
  ...['9999-12-31T23:59', '+275760-09-13T00:00'],
];
const IDS = ['00000000-0000-0000-0000-000000000000', 'FFFFFFFF-FFFF-4FFF-BFFF-FFFFFFFFFFFF'];
const WORDS = [
  ...['', ' ', '\0', '\r\n', '\ud800', '\u202e', '💥'.repeat(40), 'ﷺ'.repeat(20), 'x'.repeat(3000)],
  ...['__proto__', 'constructor', 'toString', 'null', '[]', '%', '\\', '"', "'; --", '$&', '../..'],
  ...['</script><script>', '=1+1', 'http://[', '\\u0000'],
];

export const badText: fc.Arbitrary<string> = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...NUMBERS) },
  { weight: 2, arbitrary: fc.constantFrom(...DATES, ...IDS) },
  { weight: 5, arbitrary: fc.constantFrom(...WORDS) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

export const badValue: fc.Arbitrary<unknown> = fc.oneof(
  badText,
  fc.constantFrom(0, 1, -1, 0.5, 1e21, 2 ** 31, 2 ** 53, 1e308, null, undefined, true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The same for the same seed and name. */
export function draw<T>(arbitrary: fc.Arbitrary<T>, count: number, name = ''): T[] {
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, SEED);
  return fc.sample(arbitrary, { seed, numRuns: count * ROUNDS, unbiased: true });
}

/** The value with one part of it, at any depth, put wrong. */
export function spoiled(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value !== 'object' || value === null) return badValue;
  const within = Object.entries(value).map(([key, part]) =>
    spoiled(part).map((bad) => Object.assign(structuredClone(value), { [key]: bad })),
  );
  return fc.oneof(badValue, ...within.map((arbitrary) => ({ weight: 3, arbitrary })));
}

/** The text with a few of its words and marks replaced, dropped or said twice. */
export function garbled(text: string): fc.Arbitrary<string> {
  const parts = text.match(/\w+|[^]/g) ?? [];
  const edit = fc.tuple(
    fc.nat(parts.length - 1),
    fc.oneof(badText, fc.constantFrom(...parts), fc.constant(null)),
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const edited = [...parts];
    for (const [at, part] of edits) edited[at] = part ?? parts[at].repeat(2);
    return edited.join('');
  });
}
