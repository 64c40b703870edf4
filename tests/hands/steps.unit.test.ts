import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineOf } from '../../app/hands/hand-line';
import { stepsOf } from '../../app/hands/steps';
import { viewHand } from '../../engine/hand/view';
import { seenBy } from '../../engine/history/seen';
import { anyHand, playOut } from '../engine/hand/any-hand';
import { play } from '../engine/hand/play';
import { recorded } from '../files/hands/recorded';

const { hand } = play('1000:KsKh 1000 510:AsAh', 'raise200 fold allin call', '2c7d9hJc3d', {
  ante: 10,
});
const seen = seenBy(recorded(hand), '1');

test('each step tells what happened and who is next, and a hand turns up when it did in play', () => {
  const told = stepsOf(seen, [1]).map(({ remarks, toAct, view }) => [
    remarks.map(({ text }) => text).join('; '),
    toAct,
    view.players.filter(({ cards }) => cards).length,
  ]);
  expect(told).toEqual([
    ['Each player antes 10; Bo posts the small blind, 50; Cy posts the big blind, 100', 1, 1],
    ['Ann raises to 200', 2, 1],
    ['Bo folds', 3, 1],
    ['Cy raises to 500, all-in', 1, 1],
    ['Ann calls 300', null, 1],
    ['Cy shows', null, 2],
    ['Ann shows', null, 2],
    ['Flop:', null, 2],
    ['Turn:', null, 2],
    ['River:', null, 2],
    ['Cy wins 1,080 with a pair of Aces', null, 2],
  ]);
});

test('any replay opens on the deal, and ends on the table as its viewer saw it', () => {
  const property = fc.property(anyHand, (script) => {
    const played = playOut(script);
    const { seat } = played.players[0];
    const steps = stepsOf(seenBy(recorded(played), String(seat)), [seat]);
    expect(steps[0].view.phase).toBe('pre-flop');
    expect(steps.at(-1).view).toEqual(viewHand(played, seat));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('a line in my list has my cards and what I won or lost', () => {
  expect(lineOf(seen)).toMatchObject({ cards: ['Ks', 'Kh'], stack: 490, gain: -510 });
});
