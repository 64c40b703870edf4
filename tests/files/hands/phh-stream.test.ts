import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPhh } from '../../../files/hands/phh/file';
import { streamPhh } from '../../../files/hands/phh/stream';
import { decodeChunks, decodeText } from '../../../files/text';

const hand = (name: string | number, more = '') => `[${name}]\nvariant = 'NT'\n${more}`;

function* cut<T extends string | Uint8Array>(whole: T, size: number) {
  for (let at = 0; at < whole.length; at += size) yield whole.slice(at, at + size) as T;
}
const streamed = (text: string, size = 7) => [...streamPhh(() => cut(text, size))];

test.each([
  ['a line like a header in a string', hand(1, 'note = """\n[2]\n"""\n') + hand(2), ['1', '2']],
  ['a line like a header in a list', hand(1, 'notes = [\n[2]\n]\n') + hand(2), ['1', '2']],
  ['names out of order', hand(10) + hand(2) + hand('"a b"'), ['10', '2', 'a b']],
  ['a late part of an early hand', `${hand(1)}${hand(2)}[1.notes]\nseen = true`, ['1', '2']],
  ['a hand in one line', `b = { variant = 'NT' }\n${hand('a')}`, ['a', 'b']],
  ['one hand, with notes', `variant = 'NT'\n${hand('notes')}`, [null]],
  ['a title', `Friday night\n${hand(1)}`, ['line 1', '1']],
  ['a name used twice', hand(1) + hand(2) + hand(1), ['1', '2', 'line 5']],
  ['a list that never ends', hand(1, 'actions = [\n') + hand(2), ['line 4', '2']],
])('a file with %s is read as it is whole, however it is saved', (_, text, expected) => {
  const entries = readPhh(text);
  expect(entries.map(({ name, error }) => error?.match(/line \d+/)[0] ?? name)).toEqual(expected);
  for (const ending of ['\n', '\r\n', '\r']) {
    expect(streamed(`\uFEFF${text.replaceAll('\n', ending)}`, 1)).toEqual(entries);
  }
});

test('so is any jumble of lines', () => {
  const line = fc.constantFrom(
    ...['[1]', '[2]', '["3"]', '[1.a]', '[[2]]', '[about]', '[actions]', '', '# [1]', 'oops'],
    ...['hand = 1', 'antes = []', 'a = 1', '4.hand = 4', 'b = """', '"""', 'c = [', ']'],
  );
  const byName = (entries) => entries.toSorted((a, b) => `${a.name}`.localeCompare(`${b.name}`));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 9 }), (lines) => {
      const text = lines.join('\n');
      expect(byName(streamed(text))).toEqual(byName(readPhh(text)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['sound', ''],
  ['broken', hand(0, 'note = """\n')],
])('a hand of a %s file is given before the next ones are held', (_, start) => {
  let read = 0;
  function* source() {
    yield start;
    for (read = 1; read <= 3000; read++) yield hand(read);
  }
  let given = 0;
  for (const { name } of streamPhh(source)) {
    if (read - Number(name) <= 1) given++;
  }
  expect(given).toBe(start ? 3001 : 3000);
});

test.each([
  ['utf8', 'plain for a while, and then Zoë'],
  ['latin1', 'plain for a while, and then Zoë.'],
  ['utf16le', '\uFEFFplain for a while, and then Zoë'],
] as const)('text in %s is decoded alike in chunks', (encoding, text) => {
  const bytes = new Uint8Array(Buffer.from(text, encoding));
  const decoded = [...decodeChunks(() => cut(bytes, 5))()].join('');
  expect([decoded, decodeText(bytes)]).toEqual(Array(2).fill(text.replace('\uFEFF', '')));
});
