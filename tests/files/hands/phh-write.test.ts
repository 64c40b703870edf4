import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seenBy, withEveryCard } from '../../../engine/history/seen';
import { differences } from '../../../files/hands/phh/check';
import { readPhh } from '../../../files/hands/phh/file';
import { replayPhh } from '../../../files/hands/phh/replay';
import { writePhh } from '../../../files/hands/phh/write';
import { anyHand, playOut } from '../../engine/hand/any-hand';
import { checkDown, play } from '../../engine/hand/play';
import { DETAILS, recorded } from './recorded';

test('a player’s copy has their own cards, those that were shown, and their finish', () => {
  const table = { ante: 100, anteKind: 'big-blind' } as const;
  const { hand } = checkDown(
    play('1000:QsQh 1000:AsAh 1000:KsKh', 'fold call', '2c7d9hJc3d', table),
  );
  const finishes = [{ seat: 1, place: 2, prizeCents: 705 }];
  const text = writePhh(seenBy(recorded(hand), '1'), { ...DETAILS, finishes });
  const [{ name, fields }] = readPhh(text);

  expect(name).toBe('17');
  expect(fields.actions.filter((action) => /dh|sm/.test(action))).toEqual([
    'd dh p1 AsAh',
    'd dh p2 ????',
    'd dh p3 QsQh',
    'p1 sm AsAh',
    'p2 sm',
  ]);
  expect(fields).toMatchObject({
    antes: [0, 100, 0],
    players: ['Bo', 'Cy', 'Ann'],
    seats: [2, 3, 1],
    seat_count: 10,
    table: 2,
    level: 14,
    finishing_stacks: [1200, 800, 1000],
    _finish_place: 2,
    _finish_prize: '7.05',
  });
  expect(text).toContain('\ntime = 01:02:03\n');
});

test('any hand, as anybody saw it, replays to the stacks that it records', () => {
  const property = fc.property(anyHand, fc.nat(10), (script, viewer) => {
    const hand = playOut(script);
    const finished = recorded(hand);
    for (const seen of [withEveryCard(finished), seenBy(finished, String(viewer))]) {
      const [{ fields }] = readPhh(writePhh(seen, DETAILS));
      const replayed = replayPhh(fields);
      expect(replayed).toMatchObject({ finishingStacks: hand.players.map(({ stack }) => stack) });
      expect(differences(fields, replayed)).toEqual([]);
    }
    const text = writePhh(seenBy(finished, String(viewer)));
    const hidden = hand.players.filter(({ seat, shown }) => !shown && seat !== viewer);
    expect(hidden.filter(({ cards }) => text.includes(cards.join('')))).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('names stay text', () => {
  const names = ["\"]\n[9]\nvariant = 'PO'", '\\u0000\u0000\u007f # 🂡', 'half \ud83c'];
  const entries = readPhh(
    writePhh(withEveryCard(recorded(play('500 500 500', 'fold fold').hand, names))),
  );
  expect(entries.map(({ fields }) => fields.players)).toEqual([
    [names[1], 'half \uFFFD', names[0]],
  ]);
});
