import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromCents, toCents } from '../../db/cents';
import { formatCredits, MAX_CENTS, parseCredits } from '../../engine/credits';

test.each([
  ['10', 1000],
  ['2.50', 250],
  ['2,50', 250],
  ['2,5', 250],
  ['.07', 7],
  ['0', 0],
  [' 1,500 ', 150_000],
  ['1 500', 150_000],
  ['1\u202f500,25', 150_025],
  ["1'500", 150_000],
  ['1,500.25', 150_025],
  ['1.500,25', 150_025],
  ['1.500.000', 150_000_000],
  ['19.99', 1999],
])('%j is %i cents', (text, cents) => {
  expect(parseCredits(text)).toEqual({ ok: true, cents });
});

test.each([
  ['', 'empty'],
  ['1.500', 'ambiguous'],
  ['0.125', 'finer-than-a-cent'],
  ['0,125', 'finer-than-a-cent'],
  ['1500,000', 'finer-than-a-cent'],
  ['1,500.255', 'finer-than-a-cent'],
  ['-5', 'negative'],
  ['1,50,0', 'not-a-number'],
  ['1,500,25', 'not-a-number'],
  ['15 00', 'not-a-number'],
  ['1e3', 'not-a-number'],
  ['.', 'not-a-number'],
  ['ten', 'not-a-number'],
  ['1000000000.01', 'too-large'],
  ['9'.repeat(400), 'too-large'],
])('%j is refused as %s', (text, refusal) => {
  expect(parseCredits(text)).toEqual({ ok: false, refusal });
});

test('cents show only when there are some', () => {
  const shown = [0, 5, 250, 100_000, -123_456_789].map(formatCredits);
  expect(shown).toEqual(['0', '0.05', '2.50', '1,000', '-1,234,567.89']);
});

test('whatever the room writes, it reads back', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MAX_CENTS }), (cents) => {
      expect(parseCredits(formatCredits(cents))).toEqual({ ok: true, cents });
    }),
  );
});

test('every safe number of cents survives SQL', () => {
  fc.assert(fc.property(fc.maxSafeInteger(), (cents) => toCents(fromCents(cents)) === cents));
  expect(['7', '-0.00', '1.1', '1.1000'].map(toCents)).toEqual([700, 0, 110, 110]);
});

test('part of a cent is a bug, never rounded', () => {
  expect(() => toCents('1.005')).toThrow('whole cents');
  expect(() => fromCents(0.5)).toThrow('whole cents');
});
