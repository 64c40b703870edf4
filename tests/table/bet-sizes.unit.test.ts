import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  parseAmount,
  presetsOf,
  sizingOf,
  sliderStops,
  startingSize,
  stepped,
  type Sizing,
} from '../../app/table/controls/sizing/bet-sizes';
import { USUAL_SIZES } from '../../app/table/controls/sizing/own-sizes';
import { parsePreferences } from '../../app/table/preferences';
import { legalActions } from '../../engine/hand/legal';
import { viewHand } from '../../engine/hand/view';
import { play } from '../engine/hand/play';

function sizing(players: string, actions = ''): Sizing {
  const { hand } = play(players, actions);
  return sizingOf(viewHand(hand, null), legalActions(hand));
}

function presets(players: string, actions = ''): string {
  return presetsOf(sizing(players, actions))
    .map(({ label, to }) => `${label} ${to}`)
    .join(', ');
}

describe('presets, at 50/100', () => {
  test.for([
    ['an opening raise is in big blinds', '', '2x 200, 2.5x 250, 3x 300, Pot 350, All-in 9000'],
    [
      'a re-raise multiplies the raise',
      'raise300',
      '2x 600, 2.5x 750, 3x 900, Pot 1000, All-in 9000',
    ],
    [
      'the big blind may raise limpers',
      'call call',
      '2x 200, 2.5x 250, 3x 300, Pot 400, All-in 9000',
    ],
    [
      'a bet is a rounded share of the pot',
      'raise333 call call',
      '33% 330, 50% 500, 75% 750, Pot 999, All-in 8667',
    ],
    [
      'none is under the minimum',
      'fold call check',
      '33% 100, 50% 100, 75% 150, Pot 200, All-in 8900',
    ],
    ['none is over the stack', 'raise4000', '2x 8000, 2.5x 9000, 3x 9000, Pot 9000, All-in 9000'],
  ])('%s', ([, actions, expected]) => {
    expect(presets('9000 9000 9000', actions)).toBe(expected);
  });

  test('there is nothing to size when raising is not allowed', () => {
    expect(sizing('9000 500', 'raise600')).toBeNull();
  });
});

test.for([
  ['9000 9000 9000', '', 200],
  ['9000 9000 9000', 'raise300 call call', 450],
  ['9000 9000 9000', 'raise300 call call bet400', 1000],
  ['9000 700 9000', 'raise300 call call', 100],
])('for %s after "%s" the amount starts at %i', ([players, actions, to]) => {
  expect(startingSize(sizing(players, actions), USUAL_SIZES)).toBe(to);
});

test("a player's own sizes serve an opening raise, a later raise and a bet", () => {
  const own = { open: [2.2, 4, 5], raise: [3.5, 4, 5], bet: [25, 66, 150] };
  const first = (actions: string) => presetsOf(sizing('9000 9000 9000', actions), own)[0];
  expect(['', 'raise300', 'raise400 call call'].map(first)).toEqual([
    { label: '2.2x', to: 220 },
    { label: '3.5x', to: 1050 },
    { label: '25%', to: 300 },
  ]);
  const stored = (changes: object) => parsePreferences(JSON.stringify(changes));
  expect(stored({ betSizes: own }).betSizes).toEqual(own);
  expect(
    stored({ betSizes: { ...own, bet: [0, 1] }, felt: 'tartan', volume: 900, reactions: ['wow'] }),
  ).toEqual(stored({}));
});

test('the steppers go to the next whole big blind, within the limits', () => {
  const open = sizing('950 9000 9000');
  expect([200, 250, 900, 950].map((to) => stepped(open, to, 1))).toEqual([300, 300, 950, 950]);
  expect([200, 250, 300, 950].map((to) => stepped(open, to, -1))).toEqual([200, 200, 200, 900]);
});

test('the slider rises in whole chips from the minimum to all-in, in a usable number of stops', () => {
  const chips = fc.integer({ min: 1, max: 2e9 });
  fc.assert(
    fc.property(chips, chips, chips, (bigBlind, min, more) => {
      const max = min + more - 1;
      const stops = sliderStops({ min, max, bigBlind, facing: 0, potAfterCall: 0 });
      expect([stops[0], stops.at(-1)]).toEqual([min, max]);
      expect(stops.every((to, at) => Number.isInteger(to) && !(to <= stops[at - 1]))).toBe(true);
      expect(stops.length).toBeLessThan(300);
    }),
  );
});

test.for([
  ['1200', null, 1200],
  ['1,200', null, 1200],
  [' 1 200 ', null, 1200],
  ['1.2k', null, 1200],
  ['2M', null, 2_000_000],
  ['2.5', 100, 250],
  ['2,5', 100, 250],
  ['3', 100, 300],
  ['2.5', null, null],
  ['1,20', null, null],
  ['2k', 100, null],
  ['-5', null, null],
  ['1e3', null, null],
  ['', null, null],
])('typing %j with a big blind of %j means %j', ([text, bigBlind, chips]) => {
  expect(parseAmount(text, bigBlind)).toBe(chips);
});
