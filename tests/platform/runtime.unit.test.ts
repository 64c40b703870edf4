import { describe, expect, test } from 'vitest';
import { reservePort, tryPort } from '../../runtime/listen';
import { createLogger } from '../../runtime/log';
import { secureRandom } from '../../runtime/random';
import { createSealer } from '../../runtime/sealing';
import { createTeardown } from '../../runtime/teardown';

describe('sealing', () => {
  const sealer = createSealer('one secret');
  const deck = Uint8Array.from({ length: 52 }, (_, card) => card);

  test('a sealed deck opens after a restart', () => {
    const restarted = createSealer('one secret');
    expect(restarted.open(sealer.seal(deck, 'hand 1'), 'hand 1')).toEqual(deck);
    expect(restarted.fingerprint).toBe(sealer.fingerprint);
  });

  test('it opens under no other secret and for no other hand', () => {
    const sealed = sealer.seal(deck, 'hand 1');
    const other = createSealer('another secret');
    expect(other.fingerprint).not.toBe(sealer.fingerprint);
    expect(() => other.open(sealed, 'hand 1')).toThrow('SHUFFLEUP_SECRET');
    expect(() => sealer.open(sealed, 'hand 2')).toThrow('does not open');
  });

  test('any changed or missing byte is noticed', () => {
    const sealed = sealer.seal(deck, 'hand 1');
    for (const [at, byte] of sealed.entries()) {
      expect(() => sealer.open(sealed.with(at, byte ^ 1), 'hand 1')).toThrow('sealed value');
      expect(() => sealer.open(sealed.subarray(0, at), 'hand 1')).toThrow('sealed value');
    }
  });

  test('the same deck never seals the same way twice', () => {
    const seals = Array.from({ length: 1000 }, () => sealer.seal(deck, 'hand 1').toString('hex'));
    expect(new Set(seals).size).toBe(1000);
  });
});

describe('random numbers', () => {
  const drawing = (...words: number[]) => secureRandom((buffer) => buffer.set(words));

  test('the words that would favour some values are thrown away', () => {
    // 2^32 leaves 1 over when divided by 3, and 2^30 over when divided by 3 * 2^30.
    expect(drawing(0, 2 ** 32 - 1).below(3)).toBe(2);
    expect(drawing(1).below(3)).toBe(0);
    expect(drawing(3 * 2 ** 30, 7).below(3 * 2 ** 30)).toBe(7);
  });

  test('each of 52 cards is equally likely', () => {
    const random = secureRandom();
    const counts = Array(52).fill(0);
    for (let draw = 0; draw < 520_000; draw++) counts[random.below(52)]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
    // With 51 degrees of freedom, chance exceeds this less than once in a billion runs.
    expect(chiSquared).toBeLessThan(140);
  });

  test.each([0, -1, 1.5, NaN, 2 ** 32 + 1])('%d is no bound', (bound) => {
    expect(() => secureRandom().below(bound)).toThrow(RangeError);
  });
});

describe('the log', () => {
  function logged(isTTY: boolean): string {
    let text = '';
    const log = createLogger('info', { isTTY, write: (line) => (text += line) });
    const err = Object.assign(new Error('duplicate key'), { detail: 'Key (email)=(a@b.example)' });
    log.debug('too fine');
    log.error({ err, table: 4 }, 'Commit failed');
    return text;
  }

  test('is sentences on a terminal', () => {
    expect(logged(true)).toMatch(/^[\d:]{8} ERROR Commit failed table=4\nError: duplicate key\n/);
  });

  test('is JSON elsewhere, without the rows that Postgres quotes', () => {
    expect(JSON.parse(logged(false))).toMatchObject({ level: 'error', table: 4 });
    expect(logged(false)).not.toContain('a@b.example');
  });
});

test('teardown runs backwards and past a failure', async () => {
  const stopped: string[] = [];
  const teardown = createTeardown();
  teardown.add(() => stopped.push('database'));
  teardown.add(() => Promise.reject(new Error('stuck')));
  teardown.add(() => stopped.push('server'));
  await expect(teardown.run()).rejects.toThrow('Not everything stopped');
  expect(stopped).toEqual(['server', 'database']);
});

test.runIf(process.platform === 'linux')(
  'a reserved port goes only to a server that asks for it',
  async () => {
    // Ports that were merely tried would come round again some fourteen times.
    const reserved = await Promise.all(Array.from({ length: 50 }, reservePort));
    for (let tries = 0; tries < 2000; tries++) expect(reserved).not.toContain(await tryPort(0));
    for (const port of reserved) expect(await tryPort(port)).toBe(port);
  },
);
