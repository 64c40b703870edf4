import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createPictureCache } from '../../app/http/picture-cache';
import { luminanceOf, shadesOf } from '../../app/ui/styles/club-colour';
import { NO_BOUNTY } from '../../engine/event/bounty';
import { expectedField } from '../../engine/prizes/expected-field';
import { linesOfText } from '../../engine/text';

function contrast(a: string, b: string) {
  const [dark, light] = [luminanceOf(a), luminanceOf(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

test('text can be read on the shades of any colour', () => {
  const tokens = readFileSync('app/ui/styles/tokens.css', 'utf8');
  const token = (name: string) => new RegExp(`--${name}: (#\\w{6})`).exec(tokens)[1];
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  const random = fc.sample(fc.nat(0xffffff), 2000);
  for (const value of [0, 0xffffff, 0xffff00, 0x0000ff, 0xff0000, 0x00ff00, ...random]) {
    const colour = `#${value.toString(16).padStart(6, '0')}`;
    const { fill, deep, bright } = shadesOf(colour);
    const pairs = [
      ...['text', 'on-club-muted', 'accent'].map((name) => [token(name), fill]),
      ...['text-muted', 'danger'].map((name) => [token(name), deep]),
      [bright, token('surface-raised')],
    ];
    expect(Math.min(...pairs.map(([a, b]) => contrast(a, b))), colour).toBeGreaterThanOrEqual(4.5);
  }
});

test('typed lines keep their breaks, and lose what hides', () => {
  expect(linesOfText(40).parse(' One\u202e  two \r\n\r\n \n\nThree\n')).toBe('One two\n\nThree');
  expect(linesOfText(3).safeParse('Four').error.issues[0].message).toBe(
    'Use at most 3 characters.',
  );
});

test.each([
  [{ expectedEntries: 40 }, { entries: 12, sameName: true }, [40, 'club']],
  [{ guaranteeCents: 25_500 }, { entries: 12, sameName: true }, [12, 'same-event']],
  [{ guaranteeCents: 25_500 }, { entries: 12, sameName: false }, [26, 'guarantee']],
  [{}, { entries: 12, sameName: false }, [12, 'recent-events']],
  [{}, null, [18, 'example']],
  [{ expectedEntries: 40, maxPlayers: 30 }, null, [30, 'example']],
  [{ expectedEntries: 40, entries: 40 }, null, null],
])('with %o and a usual field of %o, the estimate is for %o', (given, usual, wanted) => {
  const event = {
    ...{ buyInCents: 1000, bounty: NO_BOUNTY, guaranteeCents: 0, expectedEntries: null },
    ...{ entries: 1, minPlayers: 2, maxPlayers: null, ...given },
  };
  expect(expectedField(event, usual)).toEqual(wanted && { entries: wanted[0], basis: wanted[1] });
});

describe('the cache of pictures', () => {
  const drawn = (text: string) => vi.fn(async () => Buffer.from(text));

  test('draws each version once, however many ask, and does not keep a failure', async () => {
    const pictures = createPictureCache();
    const order = { subject: 'a', version: '1', draw: drawn('first') };
    expect((await Promise.all([pictures(order), pictures(order)])).join()).toBe('first,first');
    expect(order.draw).toHaveBeenCalledOnce();
    const broken = { ...order, version: '2', draw: () => Promise.reject(new Error('No ink')) };
    await expect(pictures(broken)).rejects.toThrow('No ink');
    expect(String(await pictures({ ...broken, draw: drawn('second') }))).toBe('second');
  });

  test('draws one at a time, and turns away a crowd', async () => {
    const pictures = createPictureCache();
    let [drawing, most] = [0, 0];
    async function draw() {
      most = Math.max(most, ++drawing);
      await Promise.resolve();
      drawing--;
      return Buffer.from('drawn');
    }
    const all = await Promise.all(
      [...'abcdef'].map((subject) => pictures({ subject, version: '', draw })),
    );
    expect([all.map(Boolean), most]).toEqual([[true, true, true, true, false, false], 1]);
  });
});
