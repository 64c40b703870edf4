import { expect, test } from 'vitest';
import { afterKey, isProse, NOT_TYPING } from '../../app/table/controls/keys/typing';

/** A number is a pause in milliseconds. Keys are otherwise 100 ms apart. */
function endsInProse(keys: (string | number)[]): boolean {
  let [typing, at] = [NOT_TYPING, 10_000];
  for (const key of keys) {
    if (typeof key === 'number') at += key;
    else typing = afterKey(typing, key, (at += 100));
  }
  return isProse(typing);
}

test.for([
  [[...'5 more'], true],
  [[...'ca'], true],
  [[...'ffs'], true],
  [['Shift', 'I', ' '], true],
  [[...'well', 1500, 'c'], true],
  [[...'hm', 'Backspace', 'Enter'], true],
  [[...'well', 2000, 'c'], false],
  [[...'well', 'Escape', 'c'], false],
  [['3', 'ArrowUp', 'r'], false],
  [[...'ff'], false],
  [['c', 400, 'r'], false],
  [['3', 'Tab', ' '], false],
])('the keys %j are prose: %s', ([keys, prose]) => {
  expect(endsInProse(keys)).toBe(prose);
});
