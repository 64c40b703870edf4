import { expect, test } from 'vitest';
import { keyedName, keysOf, readName } from '../../engine/members/names';

test.each([
  ['case', 'Alice', 'aLICE'],
  ['a capital I for an l', 'Alice', 'AIice'],
  ['digits', 'Bob Lee', 'B0b 1ee'],
  ['rn for m', 'Sam', 'Sarn'],
  ['accents', 'Zoe', 'Zoë'],
  ['invisible characters', 'Bob', 'B\u200bo\u202eb\u3164'],
  ['spacing and punctuation', 'Big Al', 'Big_Al.'],
  ['full-width letters', 'Max', 'Ｍａｘ'],
  ['mathematical letters', 'Max', '𝐌𝐚𝐱'],
  ['Cyrillic capitals', 'Bepa', 'Вера'],
  ['Cyrillic case', 'ВЕРА', 'вера'],
  ['Greek capitals', 'ANNA', 'ΑΝΝΑ'],
  ['small Greek letters', 'Eva', 'ενα'],
  ['a small Greek letter after a capital', 'Tony', 'Τοηγ'],
  ['small Cyrillic letters', 'Nora', 'пога'],
  ['Greek case', 'ΑΝΝΑ', 'αννα'],
  ['a sharp s', 'Strauss', 'Strauß'],
])('a name cannot pass for another through %s', (_, name, imitation) => {
  expect(keysOf(keyedName(imitation))).toContain(keyedName(name).key);
});

test('different names stay different', () => {
  const names = [
    'Ann',
    'Anna',
    'Ann 2',
    'Ann 3',
    '李明',
    '李朋',
    'राम',
    'रोम',
    'Иван',
    'Ava',
    'Ana',
  ];
  const keys = names.flatMap((name) => keysOf(keyedName(name)));
  expect(new Set(keys).size).toBe(keys.length);
});

test.each([
  ['  Mary   Jane ', 'Mary Jane'],
  ['B\u200bob', 'Bob'],
  ["O'Neil", "O'Neil"],
  ['=1+1', '=1+1'],
])('%j is shown as %j', (typed, name) => {
  expect(readName(typed)).toMatchObject({ ok: true, name });
});

test.each([
  ['A', 'name-too-short'],
  ['...', 'name-too-short'],
  ['\u3164\u3164\u3164', 'name-too-short'],
  ['x'.repeat(21), 'name-too-long'],
  ['Bob\0', 'name-has-odd-characters'],
  ['Bob 🤖', 'name-has-odd-characters'],
  [`Bob${'\u0336'.repeat(9)}`, 'name-has-odd-characters'],
  ['Eνe', 'name-mixes-alphabets'],
])('%j is refused as %s', (typed, refusal) => {
  expect(readName(typed)).toEqual({ ok: false, refusal });
});
