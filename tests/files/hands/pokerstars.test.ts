import fc from 'fast-check';
import { parseHand, parseHands } from 'hhp';
import { describe, expect, test } from 'vitest';
import { seenBy } from '../../../engine/history/seen';
import { writePokerStars } from '../../../files/hands/pokerstars/write';
import { anyHand, playOut } from '../../engine/hand/any-hand';
import { checkDown, play, type Played } from '../../engine/hand/play';
import { DETAILS, recorded } from './recorded';
import { trackedStacks } from './tracker';

const DRY = '2c7d9hJc3d';

function write({ hand }: Pick<Played, 'hand'>, details = {}, names?: string[]): string {
  return writePokerStars(seenBy(recorded(hand, names), '1'), { ...DETAILS, ...details });
}

const linesOf = (parsed) =>
  ['posts', 'preflop', 'flop', 'turn', 'river', 'showdown'].flatMap((part) => parsed[part]);

describe('a hand with antes, a side pot, an uncalled bet and a bust-out', () => {
  const players = '2000:KsKh 225:AsAh 725:QsQh 1000:8c8d';
  const hand = play(players, 'fold raise200 allin call  check bet900 allin', DRY, { ante: 25 });
  const text = write(hand, { finishes: [{ seat: 3, place: 12, prizeCents: 2050 }] });

  test('is written as PokerStars writes it', () => {
    expect(text.split('\n')).toEqual([
      "PokerStars Hand #4821: Tournament #65280, $10.50+$1.00 USD Hold'em No Limit - Level XIV (50/100) - 2026/07/04 01:02:03 UTC [2026/07/03 21:02:03 ET]",
      "Table '65280 2' 10-max Seat #1 is the button",
      'Seat 1: Ann (2000 in chips)',
      'Seat 2: Bo (225 in chips)',
      'Seat 3: Cy (725 in chips)',
      'Seat 4: Di (1000 in chips)',
      ...['Bo', 'Cy', 'Di', 'Ann'].map((name) => `${name}: posts the ante 25`),
      'Bo: posts small blind 50',
      'Cy: posts big blind 100',
      '*** HOLE CARDS ***',
      'Dealt to Ann [Ks Kh]',
      'Di: folds',
      'Ann: raises 100 to 200',
      'Bo: calls 150 and is all-in',
      'Cy: calls 100',
      '*** FLOP *** [2c 7d 9h]',
      'Cy: checks',
      'Ann: bets 900',
      'Cy: calls 500 and is all-in',
      'Uncalled bet (400) returned to Ann',
      '*** TURN *** [2c 7d 9h] [Jc]',
      '*** RIVER *** [2c 7d 9h Jc] [3d]',
      '*** SHOW DOWN ***',
      'Ann: shows [Ks Kh] (a pair of Kings)',
      'Bo: shows [As Ah] (a pair of Aces)',
      'Cy: shows [Qs Qh] (a pair of Queens)',
      'Ann collected 1000 from side pot',
      'Bo collected 700 from main pot',
      'Cy finished the tournament in 12th place and received $20.50.',
      '*** SUMMARY ***',
      'Total pot 1700 Main pot 700. Side pot 1000. | Rake 0',
      'Board [2c 7d 9h Jc 3d]',
      'Seat 1: Ann (button) showed [Ks Kh] and won (1000) with a pair of Kings',
      'Seat 2: Bo (small blind) showed [As Ah] and won (700) with a pair of Aces',
      'Seat 3: Cy (big blind) showed [Qs Qh] and lost with a pair of Queens',
      "Seat 4: Di folded before Flop (didn't bet)",
      ...['', '', '', ''],
    ]);
  });

  test('is read by hhp', () => {
    const parsed = parseHand(text);
    expect(parsed).toMatchObject({
      info: {
        handid: '4821',
        gametype: 'tournament',
        buyin: 11.5,
        level: 'xiv',
        bb: 100,
        ante: 25,
        hour: 1,
      },
      table: { tableno: 2, maxseats: 10, button: 1 },
      hero: 'Ann',
      holecards: { card1: 'Ks', card2: 'Kh' },
      board: { card1: '2c', card5: '3d' },
    });
    expect(parsed.showdown.at(-1)).toMatchObject({
      type: 'finish',
      player: 'Cy',
      place: 12,
      amount: 20.5,
    });
    expect(parsed.summary[0]).toMatchObject({ amount: 1700, main: 700, side: 1000 });
    expect(trackedStacks(parsed)).toEqual(hand.stacks);
  });

  test('can be followed by another', () => {
    expect(parseHands(text + text)).toMatchObject({ count: 2, errors: [] });
  });
});

test('a big-blind ante is one ante, and a dead small blind is no post', () => {
  const positions = { button: 1, smallBlind: 2, bigBlind: 3 };
  const hand = play('900 - 900 900', 'fold fold', '', {
    ante: 100,
    anteKind: 'big-blind',
    positions,
  });
  expect(parseHand(write(hand)).posts).toMatchObject([
    { player: 'Cy', type: 'bb', amount: 100 },
    { player: 'Cy', type: 'ante', amount: 100 },
  ]);
});

test('a dead button goes to the player who acts last', () => {
  const positions = { button: 1, smallBlind: 2, bigBlind: 3 };
  expect(parseHand(write(play('- 900 900 900', 'fold fold', '', { positions }))).table.button).toBe(
    4,
  );
});

test('the last hand of a freeroll names the runner-up and the winner', () => {
  const text = write(play('900:AsAh 900:KsKh', 'allin call', DRY), {
    event: { ...DETAILS.event, buyInCents: 0, feeCents: 0 },
    finishes: [
      { seat: 1, place: 1, prizeCents: 5000 },
      { seat: 2, place: 2, prizeCents: 0 },
    ],
  });
  expect(parseHand(text).info.buyin).toBe(0);
  expect(text).toContain(
    'Bo finished the tournament in 2nd place\nAnn wins the tournament and receives $50.00 - congratulations!',
  );
});

test('hhp reads every action of any hand, to the right stacks and with no unseen card', () => {
  const property = fc.property(anyHand, (script) => {
    const hand = playOut(script);
    const text = write({ hand });
    const parsed = parseHand(text);
    const bySeat = hand.players.toSorted((a, b) => a.seat - b.seat);
    const moves = linesOf(parsed).filter(({ type }) => /^(fold|check|call|bet|raise)$/.test(type));

    expect(trackedStacks(parsed)).toEqual(bySeat.map(({ stack }) => stack));
    expect(moves.map(({ type }) => type)).toEqual(hand.events.flatMap(({ move }) => move ?? []));
    expect(parsed.summary[0].type).toBe('pot');
    const hidden = bySeat
      .filter(({ seat, shown }) => !shown && seat !== 1)
      .flatMap(({ cards }) => cards);
    expect(hidden.filter((card) => new RegExp(`\\b${card}\\b`).test(text))).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 1000 });
});

test.each([
  [
    ['Mary Jane', 'Zoë 李', "O'Neil-2"],
    ['Mary Jane', 'Zoë 李', "O'Neil-2"],
  ],
  [
    ['a: folds', 'b [As Ah]', 'c (5 in chips)'],
    ['a_ folds', 'b _As Ah_', 'c _5 in chips_'],
  ],
  [
    ['x\n*** SUMMARY ***', 'Seat 9', ' '],
    ['x____ SUMMARY ___', 'Seat_9', '_'],
  ],
  [
    ['Uncalled bet 5 returned to x', 'a:', 'a('],
    ['Uncalled_bet_5_returned_to_x', 'a_~2', 'a_~3'],
  ],
])('the names %j are read as %j', (names, read) => {
  const hand = checkDown(play('900:AsAh 900:KsKh 900:QsQh', 'raise300 call call', DRY));
  const parsed = parseHand(write(hand, {}, names));
  expect(parsed.seats.map(({ player }) => player)).toEqual(read);
  expect(parsed.hero).toBe(read[0]);
  expect(trackedStacks(parsed)).toEqual(hand.stacks);
});
