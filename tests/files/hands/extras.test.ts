import { parseHand } from 'hhp';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { bountyOf } from '../../../engine/event/bounty';
import { seenBy } from '../../../engine/history/seen';
import { writePhh } from '../../../files/hands/phh/write';
import { writePokerStars } from '../../../files/hands/pokerstars/write';
import { checkDown, play } from '../../engine/hand/play';
import { DETAILS, recorded } from './recorded';

/** Ann beats both. Bo is out, and Cy rebuys. */
function knockout(addedCents: number) {
  const finished = recorded(
    checkDown(play('900:AsAh 200:KsKh 300:QsQh', 'allin call call', '2c7d9hJc3d')).hand,
  );
  const { record } = finished;
  for (const player of record.players) player.bountyCents = 500;
  const paidCents = 500 - addedCents;
  record.bounties = [{ seat: 1, from: 2, paidCents, addedCents, bountyCents: 500 + addedCents }];
  record.purchases = [{ seat: 3, kind: 'rebuy', chips: 1500, cents: 550 }];
  return seenBy(finished, '1');
}

const details = {
  ...DETAILS,
  event: { ...DETAILS.event, bounty: bountyOf(500, false) },
  finishes: [{ seat: 2, place: 9, prizeCents: 0 }],
};

test.for([
  [0, 'Ann wins the $5.00 bounty for eliminating Bo'],
  [250, 'Ann wins $2.50 for eliminating Bo and their own bounty increases by $2.50 to $7.50'],
])('PokerStars text with %i added tells of the bounty, and a tracker reads it', ([added, line]) => {
  const text = writePokerStars(knockout(added), details);
  expect(text).toContain(', $5.50+$5.00+$1.00 USD Hold');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'Seat 1: Ann (900 in chips, $5.00 bounty)',
      line,
      'Cy re-buys and receives 1500 chips for $5.50',
    ]),
  );
  const parsed = parseHand(text);
  expect(parsed.info).toMatchObject({ gameno: '65280', sb: 50, bb: 100 });
  expect(parsed.seats.map(({ player, chips }) => `${player} ${chips}`)).toEqual([
    'Ann 900',
    'Bo 200',
    'Cy 300',
  ]);
  const types = parsed.showdown.map(({ type }) => type);
  expect(types).toEqual(['show', 'show', 'show', 'collect', 'collect', 'finish']);
  expect(parsed.summary).toHaveLength(4);
});

test('PHH has them in fields of its own, in the order of the players', () => {
  expect(parse(writePhh(knockout(250)))[17]).toMatchObject({
    players: ['Bo', 'Cy', 'Ann'],
    finishing_stacks: [0, 0, 1400],
    _bounties: ['5.00', '5.00', '5.00'],
    _bounties_won: ['0.00', '0.00', '2.50'],
    _chips_bought: [0, 1500, 0],
  });
});
