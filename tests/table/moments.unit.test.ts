import { describe, expect, test } from 'vitest';
import { handKind } from '../../app/table/felt/cards/card-words';
import { boast } from '../../app/table/finish/finish-words';
import { knockoutIn, momentOf, withMoment } from '../../app/table/moments/moments';
import { potLines } from '../../app/table/showdown/pot-lines';
import { podiumOf } from '../../app/tournaments/results/podium-view';
import { viewHand } from '../../engine/hand/view';
import { play } from '../engine/hand/play';

const NAMES = ['Ann', 'Bob', 'Cyd', 'Dee'];
const fourWays = play(
  '300:AsAh 500:KsKh 900:QsQh 700:JsJh',
  'allin allin allin call',
  '2c7d9h4c3d',
).hand;

test('a knockout goes to whoever won the last chips', () => {
  const occupants = NAMES.map((name, index) => ({ name, seat: index + 1 }));
  const view = { hand: viewHand(fourWays, null), occupants };
  expect(knockoutIn([{ type: 'stood-up', seat: 4 }], view).text).toBe('Cyd knocks out Dee');
  // One who rebuys stays seated, and one who is moved has chips.
  expect(knockoutIn([{ type: 'stood-up', seat: 1 }], view)).toBeNull();
});

test('a field that starts at one table has no final table, and two for one prize no bubble', () => {
  const finalOf = (entries: number) =>
    momentOf({ type: 'final-table', players: NAMES }, { entries, playersLeft: 4 }, 9)?.text;
  expect([4, 9, 10].map(finalOf)).toEqual([undefined, undefined, '4 left of 10 entries']);
  expect(momentOf({ type: 'bubble', playersLeft: 2 }, { entries: 4 }, 9)).toBeNull();
});

test('news that comes after somebody else has gone out has no moment', () => {
  const now = { entries: 20, playersLeft: 3 };
  expect(momentOf({ type: 'final-table', players: NAMES }, now, 9)).toBeNull();
  expect(momentOf({ type: 'bubble', playersLeft: 4 }, now, 9)).toBeNull();
});

test("a bubble that has burst is never shown, and a satellite's outlasts the money", () => {
  const shown = (inTheMoney: number) =>
    [
      { type: 'bubble', playersLeft: 4, forSeats: true },
      { type: 'in-the-money', playersLeft: inTheMoney },
    ]
      .map((news) => momentOf(news, { playersLeft: 4 }, 9))
      .reduce(withMoment, [])
      .map(({ kind }) => kind);
  expect(shown(3)).toEqual(['in-the-money']);
  expect(shown(4)).toEqual(['bubble', 'in-the-money']);
});

test('each pot is told with its own winning hand', () => {
  const lines = potLines(fourWays.awards).map(({ pots, seat, chips, hand }) => [
    pots,
    seat,
    chips,
    hand.name,
  ]);
  expect(lines).toEqual([
    ['Main pot', 1, 1200, 'a pair of Aces'],
    ['Side pot 1', 2, 600, 'a pair of Kings'],
    ['Side pot 2', 3, 400, 'a pair of Queens'],
  ]);
});

test.for([
  ['high card Ace', 'High card'],
  ['a pair of Kings', 'Pair'],
  ['three of a kind, Sixes', 'Three of a kind'],
  ['a Royal Flush', 'Royal Flush'],
])('under a seat, %s is %s', ([name, kind]) => {
  expect(handKind(name)).toBe(kind);
});

test('a result is shared as it stands, and a disqualification not at all', () => {
  const second = { status: 'out', place: 2, entries: 9, final: true };
  const results = [second, { ...second, final: false }, { ...second, status: 'disqualified' }];
  expect(results.map((result) => boast(result, 'Friday'))).toEqual([
    'I finished 2nd of 9 in Friday.',
    'I played in Friday.',
    null,
  ]);
});

describe('the podium', () => {
  function podium(places: number[], { seats = 0, deal = null } = {}) {
    const top = places.slice(0, 6).map((place, index) => ({
      place,
      tied: places.filter((other) => other === place).length,
      seatWon: index < seats,
      seatsWon: seats,
    }));
    const view = podiumOf(top, deal);
    return [view.shape, view.places.map(({ place }) => place).join(' '), ...view.notes];
  }

  test.for([
    [[1, 2, 3], {}, ['steps', '1 2 3']],
    [[1, 2, 3, 3], {}, ['steps', '1 2 3 3']],
    [[1, 2, 3, 3, 3, 3, 3, 3], {}, ['steps', '1 2', '6 players tied for 3rd.']],
    [[1, 1, 1, 1, 1], {}, ['level', '1 1 1 1 1', '5 players tied for 1st.']],
    [[1, 2, 3], { seats: 1 }, ['steps', '1 2 3']],
    [[1, 2, 3], { seats: 2 }, ['level', '1 2', '2 players won a seat.']],
    [
      [1, 2, 3, 4, 5, 6, 7],
      { seats: 7 },
      ['level', '1 2 3 4 5 6', '7 players won a seat, these 6 among them.'],
    ],
    [
      [1, 2, 3],
      { deal: { method: 'icm', playForCents: 0, shares: [{}, {}] } },
      ['steps', '1 2 3', 'The last 2 players made a deal by ICM.'],
    ],
  ])('of %j with %j is %j', ([places, how, expected]) => {
    expect(podium(places, how)).toEqual(expected);
  });
});
