import { expect, test } from 'vitest';
import {
  advanceAction,
  situationOf,
  stillStands,
  type AdvanceKind,
} from '../../app/table/controls/advance';
import { legalActions } from '../../engine/hand/legal';
import { viewOf } from '../browser/table/scenes';
import { andThen, play } from '../engine/hand/play';

/** What is played for the big blind, who chose `kind` after `before`, once `after` has happened. */
function played(kind: AdvanceKind, before: string, after: string, players = '9000 9000 9000') {
  const game = play(players, before);
  const advance = { ...situationOf(viewOf(game.hand, 3, 3), 3), kind };
  const { hand } = andThen(game, after);
  const stands = stillStands(advance, situationOf(viewOf(hand, 3, 3), 3));
  return stands ? advanceAction(advance, legalActions(hand))?.type : 'dropped';
}

test.for([
  ['check', '', 'call call', 'check'],
  ['check', '', 'raise300 call', 'dropped'],
  ['check-fold', '', 'call call', 'check'],
  ['check-fold', '', 'raise300 call', 'fold'],
  ['call', 'raise300', 'call', 'call'],
  ['call', 'raise300', 'raise900', 'dropped'],
  ['check-fold', 'call', 'call check check', 'dropped'],
])('%s, chosen after "%s" and followed by "%s": %s', ([kind, before, after, expected]) => {
  expect(played(kind, before, after)).toBe(expected);
});

test('a call for all of a stack is still dropped when somebody raises behind', () => {
  expect(played('call', 'raise600', 'raise2000', '9000 9000 500')).toBe('dropped');
});

test('the price shown in advance is the price at the turn', () => {
  for (const [players, actions] of [
    ['9000 9000 60', ''],
    ['9000 9000 500', 'raise600 call'],
    ['70 9000 60', 'allin'],
    ['150 9000 9000', 'allin fold'],
  ]) {
    const { hand } = play(players, actions);
    const { seat, call } = legalActions(hand);
    expect(situationOf(viewOf(hand, 3, seat), seat).toCall).toBe(call);
  }
});

test('nothing is offered to a player who has folded or is all-in', () => {
  for (const action of ['fold', 'allin']) {
    expect(situationOf(viewOf(play('500 9000 9000', action).hand, 3, 1), 1)).toBeNull();
  }
});
