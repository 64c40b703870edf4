import { parseHand } from 'hhp';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { bountyOf } from '../../../engine/event/bounty';
import { seenBy } from '../../../engine/history/seen';
import { writePhh } from '../../../files/hands/phh/write';
import { writeResults } from '../../../files/hands/pokerstars/results';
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
  event: { ...DETAILS.event, bounty: bountyOf(500) },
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

test('a split fixed bounty is one line, and a split progressive one is a line each', () => {
  const hand = knockout(0);
  const share = { from: 2, paidCents: 250, addedCents: 0, bountyCents: 500 };
  hand.record.players.find(({ seat }) => seat === 3).name = 'Cy, Jr';
  hand.record.bounties = [1, 3].map((seat) => ({ ...share, seat }));
  expect(writePokerStars(hand, details).match(/.*eliminat.*/g)).toEqual([
    'Ann, Cy,_Jr split the $5.00 bounty for eliminating Bo',
  ]);
  for (const won of hand.record.bounties) won.addedCents = 125;
  expect(writePokerStars(hand, details).match(/splitting the elimination of Bo/g)).toHaveLength(2);
});

test('the summary has every entry’s place, and the viewer’s own purchases and bounties', () => {
  const none = {
    prizeCents: 0,
    seatWon: false,
    knockouts: 0,
    bountiesCents: 0,
    rebuys: 0,
    addOns: 0,
    purchasesCents: 0,
  };
  const entries = [
    { name: 'Ann', seatWon: true },
    { name: 'Bo', prizeCents: 650, knockouts: 1, bountiesCents: 500 },
    { name: 'Cy (2)' },
    { name: 'Bo', rebuys: 2, purchasesCents: 1100 },
  ].map((entry, index) => ({ ...none, ...entry, playerId: entry.name, rank: index + 1 }));
  const event = { ...details.event, poolCents: 3300, game: 'holdem' };
  const target = { id: '000000ff', name: 'Main', buyInCents: 2000, feeCents: 0 };
  const startedAt = new Date('2027-01-08T19:00:00Z');
  expect(writeResults({ event, target, startedAt, entries }, 'Bo').trim().split('\n')).toEqual([
    "PokerStars Tournament #65280, No Limit Hold'em",
    'Buy-In: $5.50/$5.00/$1.00 USD',
    '4 players',
    'Total Prize Pool: $33.00 USD',
    'Target Tournament #255 Buy-In: $20.00/$0.00 USD',
    'Tournament started 2027/01/08 19:00:00 UTC [2027/01/08 14:00:00 ET]',
    '  1: Ann (Shuffleup),  (qualified for the target tournament)',
    '  2: Bo [2] (Shuffleup), $6.50',
    '  3: Cy _2_ (Shuffleup), ',
    '  4: Bo (Shuffleup), ',
    '',
    'You finished in 2nd place.',
    'You made 2 rebuys and 0 addons for a total of USD 11.00.',
    'You collected 1 bounties for a total of USD 5.00.',
  ]);

  const flown = entries.map((entry) => ({ ...entry, flight: entry.rank }));
  expect(writeResults({ event, target, startedAt, entries: flown }, 'Bo')).toMatch(
    /2: Bo \(.*4: Bo \[2]/s,
  );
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
