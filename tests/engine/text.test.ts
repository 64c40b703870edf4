import { expect, test } from 'vitest';
import { lineOfText, passwordText, tidyText } from '../../engine/text';

test.each([
  ['a change of direction', 'Friday \u202eyadirF\u2066', 'Friday yadirF'],
  ['lone surrogates', 'a\ud800b\udfff\ud83d\u200b\ude00', 'ab'],
  ['controls and line breaks', ' a\0b\r\n\u2028c\u0085 \u200b d ', 'a b c d'],
  ['a line that shows nothing', '\u3164\u200d\u2800\ufe0f\u200c\u{e0041}\u00ad\u2060', ''],
  ['stacked accents', `e${'\u0301'.repeat(199)}!`, `e${'\u0301'.repeat(5)}!`],
  ['accents stacked in disguise', `e${'\u0301\u200b'.repeat(50)}`, `e${'\u0301'.repeat(5)}`],
  ['accents joined', `e${'\u0301\u200d'.repeat(50)}`, 'e\u0301\u200d\u0301\u200d\u0301'],
])('%s', (_, typed, shown) => {
  expect(tidyText(typed)).toBe(shown);
  expect(tidyText(shown)).toBe(shown);
});

test.each([
  'Tiếng Việt, Ελληνικά, 日本語, עברית',
  'می\u200cخواهم',
  'क्\u200dष လျှော့',
  '👨\u200d👩\u200d👧 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3 👍🏽 🇳🇿 ♠\ufe0f',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
])('%s stays as it is', (text) => expect(tidyText(text)).toBe(text));

test('a line is measured once it is tidy, and a password is not tidied', () => {
  const line = lineOfText('Say something.', 3);
  expect(line.parse('a\u202eb\u200bc')).toBe('abc');
  expect(line.safeParse('\u3164').error.issues[0].message).toBe('Say something.');
  expect(passwordText('', 9).parse('a  b')).toBe('a  b');
});
