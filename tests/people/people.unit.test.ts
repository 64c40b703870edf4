import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { mergeLines } from '../../app/chat/lines';
import { withEarlierHands } from '../../app/table/panel/earlier-hands';
import { readPicture } from '../../club/pictures/read-picture';
import { ok } from '../db/club';

const blank = (width: number, height: number, background = 'blue') =>
  sharp({ create: { width, height, channels: 3, background } });

describe('an upload', () => {
  test('from a phone’s camera is turned upright, and loses what it said of itself', async () => {
    // It lies on its side: the red left half is the top.
    const photo = await blank(4032, 3024)
      .composite([
        {
          input: { create: { width: 2016, height: 3024, channels: 3, background: 'red' } },
          left: 0,
          top: 0,
        },
      ])
      .withExif({
        IFD0: { Make: 'A phone' },
        IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' },
      })
      .withMetadata({ orientation: 6 })
      .jpeg({ optimiseCoding: false })
      .toBuffer();
    expect(photo.includes('A phone')).toBe(true);

    const { image } = ok(await readPicture(photo, 'logo'));
    const { width, height, exif, icc, xmp } = await sharp(image).metadata();
    expect([width, height, exif, icc, xmp]).toEqual([384, 512, undefined, undefined, undefined]);
    const [red, , blue] = await sharp(image)
      .extract({ left: 380, top: 0, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect([red > 200, blue < 50]).toEqual([true, true]);
  });

  test('that is no use is refused with the cause', async () => {
    const png = await blank(200, 200).png().toBuffer();
    const files = {
      'not-a-picture': Buffer.from(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      ),
      'heic-picture': Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'),
      'damaged-picture': png.subarray(0, png.length / 2),
      'file-too-large': Buffer.concat([png, Buffer.alloc(12 * 1024 * 1024)]),
      'too-many-pixels': await blank(4100, 4000).png({ compressionLevel: 1 }).toBuffer(),
    };
    for (const [refusal, file] of Object.entries(files))
      expect(await readPicture(file, 'avatar')).toEqual({ ok: false, refusal });
  });
});

test('a line that was both heard and stored shows once, in its place', () => {
  const [a, b, c] = [1, 2, 3].map((at) => ({
    at,
    playerId: 'ann',
    name: 'Ann',
    text: 'gg',
    fromRail: false,
  }));
  expect(mergeLines([b, c], [a, { ...b }])).toEqual([a, b, c]);
});

describe('the Hands page', () => {
  const remarksOf = (number: number, text: string) =>
    text
      .split(' ')
      .map((word) => (word === '#' ? { text: `#${number}`, hand: number } : { text: word }));
  const told = (number: number, text: string, upTo?: number) => ({
    number,
    remarks: remarksOf(number, text),
    upTo,
  });
  const heard = (during: number, text: string, from = 1) =>
    remarksOf(during, text).map((remark, nth) => ({ ...remark, during, seq: from + nth }));

  test.for([
    [
      'opened in mid-hand',
      [told(2, '# check check', 6), told(1, '# fold')],
      heard(2, 'check check bet', 6),
      '#1 fold #2 check check check bet',
    ],
    ['that heard a whole hand', [told(1, '# fold')], heard(1, '# fold leaves'), '#1 fold leaves'],
    [
      'that lost its connection',
      [told(2, '# fold'), told(1, '# bet fold')],
      [...heard(1, '# bet'), ...heard(3, '#')],
      '#1 bet fold #2 fold #3',
    ],
    ['that got no answer', [], [...heard(1, 'fold'), ...heard(1.5, 'sits')], 'fold sits'],
  ])('%s tells each action once', ([, earlier, live, expected]) => {
    const remarks = withEarlierHands(earlier, live).flatMap((hand) => hand.remarks);
    expect(remarks.map(({ text }) => text).join(' ')).toBe(expected);
  });
});
