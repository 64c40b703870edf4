import { expect, test } from 'vitest';
import { bigBlinds, fittedChips } from '../../app/table/felt/amounts';
import { finishWords } from '../../app/table/finish/finish-words';
import { narrate } from '../../app/table/panel/narrate';
import { parsePreferences } from '../../app/table/preferences';
import { play } from '../engine/hand/play';

test('the dealer calls every action, and who wins each pot', () => {
  const { hand } = play('200:AsAh 1000:KsKh 900:QsQh', 'allin allin allin', '2c7d9hJc3d');
  const remarks = hand.events.flatMap((event) => narrate(event, (seat) => 'ABC'[seat - 1]));
  expect(remarks.map(({ text, cards = [] }) => [text, ...cards].join(' '))).toEqual([
    'B posts the small blind, 50',
    'C posts the big blind, 100',
    'A raises to 200, all-in',
    'B raises to 1,000, all-in',
    'C calls 800, all-in',
    'B takes back 100, uncalled',
    'B shows Ks Kh',
    'C shows Qs Qh',
    'A shows As Ah',
    'Flop: 2c 7d 9h',
    'Turn: Jc',
    'River: 3d',
    'A wins 600 from the main pot with a pair of Aces',
    'B wins 1,400 from side pot 1 with a pair of Kings',
  ]);
});

test('amounts are exact up to seven digits, and a last chip is not nothing', () => {
  expect([9_999_999, 12_345_678].map(fittedChips)).toEqual(['9,999,999', '12.3M']);
  expect([0, 1, 250, 9975, 123_456].map((chips) => bigBlinds(chips, 100))).toEqual([
    '0 BB',
    '<0.1 BB',
    '2.5 BB',
    '99.8 BB',
    '1,235 BB',
  ]);
});

const OUT = {
  status: 'out',
  place: 12,
  entries: 40,
  final: true,
  prizeCents: 0,
  seatWon: false,
  dealShareCents: null,
  stillOpen: 'registration closes',
};

test.for([
  [{}, 'You finished 12th', null, '12th of 40 entries.'],
  [{ final: false }, 'You finished 12th', null, 'provisional'],
  [{ place: 1, prizeCents: 12_550 }, 'You won!', '125.50 credits', 'wallet'],
  [{ seatWon: true, prizeCents: 11_000 }, 'You won a seat', 'Worth 110 credits', 'ticket'],
  [{ prizeCents: 900, dealShareCents: 900 }, 'You finished 12th', '9 credits', 'share of the deal'],
  [
    { place: 1, prizeCents: 900, dealShareCents: 650 },
    'You won!',
    '9 credits',
    'gave you 6.50, and you played on to win 2.50 credits',
  ],
  [
    { bountiesCents: 750, knockouts: 2 },
    'You finished 12th',
    '7.50 credits in bounties',
    '2 knockouts',
  ],
  [{ place: null }, 'You are out', null, 'other tables'],
  [{ status: 'disqualified' }, 'You finished 12th', null, 'disqualified'],
  [
    { status: 'removed', place: null, format: 'standard' },
    'Your entry was refunded',
    null,
    'not appeared',
  ],
  [
    { place: null, flight: 2, lastHand: 7, qualifiedStack: 12_000 },
    'You are out of flight 2',
    null,
    '12,000 chips for the final day',
  ],
  [{ cancelled: true, place: null }, 'The tournament was cancelled', null, 'wallet'],
  [
    { cancelled: true, place: 1, prizeCents: 500 },
    'The tournament was cancelled',
    '5 credits',
    'share',
  ],
])('a finish with %j reads "%s"', ([how, title, reward, detail]) => {
  expect(finishWords({ ...OUT, ...how })).toEqual({
    title,
    reward,
    detail: expect.stringContaining(detail),
  });
});

test('damaged preferences fall back one by one', () => {
  const defaults = parsePreferences(null);
  expect(parsePreferences('{"sound":"no","fourColour":true,"mutedPlayers":7}')).toEqual({
    ...defaults,
    fourColour: true,
  });
  for (const json of ['{', 'null', '7']) expect(parsePreferences(json)).toEqual(defaults);
});
