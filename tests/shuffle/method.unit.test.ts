import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeOf } from '../../engine/cards/card';
import { DECK_DEPTH } from '../../engine/cards/deck';
import { checkRecord } from '../../engine/shuffle/check';
import { decksFrom, drawFrom } from '../../engine/shuffle/method';
import { packagePath } from '../../runtime/package-root';
import { seedFor } from '../engine/simulation/driver/scenario';
import { bytesOf, contributionsHash, deckKey, deckOf, type DocSeed } from './from-the-doc';
import { partsOf } from './records';

const decksOf = (seed: DocSeed) =>
  decksFrom({ ...seed, contributionsHash: contributionsHash(seed) });

test('a second implementation, written from the manual, deals the same decks', () => {
  for (let event = 0; event < 20; event++) {
    const seed = seedFor(event);
    const [decks, key] = [decksOf(seed), deckKey(seed)];
    for (let hand = 1; hand <= 100; hand++) {
      expect(decks(hand % 13, hand).join()).toBe(deckOf(key, hand % 13, hand).join());
    }
  }
});

test('the manual’s worked example is true', async () => {
  const manual = readFileSync(packagePath('docs/shuffle.md'), 'utf8');
  const { head, contributions, hands } = partsOf(/```jsonl\n([^`]+)```/.exec(manual)[1]);
  expect(await checkRecord([[head, ...contributions, ...hands]])).toMatchObject({
    ok: true,
    hands: 1,
  });

  const seed = { eventId: head.event, secret: head.secret, contributions };
  const bytes = bytesOf(deckKey(seed), 0, 1);
  expect(manual).toContain(deckKey(seed));
  expect(manual).toContain(Array.from({ length: 6 }, () => bytes.next().value).join(', '));
  expect(manual).toContain(decksOf(seed)(0, 1).join(' '));
});

test('the event, the secret, each contribution, the table and the hand all change the deck', () => {
  const seed = seedFor(1);
  const [first, ...rest] = seed.contributions;
  const decks = [
    decksOf(seed)(1, 11),
    decksOf(seed)(11, 1),
    decksOf(seed)(2, 11),
    decksOf(seed)(1, 12),
    decksOf({ ...seed, eventId: 'another' })(1, 11),
    decksOf({ ...seed, secret: '0'.repeat(64) })(1, 11),
    decksOf({ ...seed, contributions: rest })(1, 11),
    decksOf({ ...seed, contributions: [{ ...first, value: '0'.repeat(64) }, ...rest] })(1, 11),
  ];
  expect(new Set(decks.map(String)).size).toBe(decks.length);
});

test('for every bound, each number comes from exactly as many bytes as any other', () => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => 255 - byte);
  for (let bound = 28; bound <= 52; bound++) {
    const each = Math.floor(256 / bound);
    const random = drawFrom((block) => (block === 0 ? everyByte : expect.unreachable()));
    const counts = new Array(bound).fill(0);
    for (let draw = 0; draw < each * bound; draw++) counts[random.below(bound)]++;
    expect(counts).toEqual(new Array(bound).fill(each));
    expect(() => random.below(bound)).toThrow();
  }
});

test('every card is as likely in every place', () => {
  const DECKS = 30_000;
  const decks = decksOf(seedFor(1));
  const counts = new Uint32Array(DECK_DEPTH * 52);
  for (let hand = 1; hand <= DECKS; hand++) {
    decks(hand % 9, hand).forEach((card, place) => counts[place * 52 + codeOf(card)]++);
  }
  const mean = DECKS / 52;
  const chiSquare = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  // Five standard deviations either way of 25 x 51. Taking a byte's remainder gives over 3,000.
  expect(Math.abs(chiSquare - 1275)).toBeLessThan(5 * Math.sqrt(2 * 1275));
});
