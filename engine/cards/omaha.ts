/** An Omaha high hand is exactly two of the four hole cards, with exactly three of the board. */

import { must } from '../invariant';
import { codeOf, rankValue, type Card, type HoleCards } from './card';
import { nameHand, type NamedHand } from './hand-name';
import { strengthOfCodes } from './ranking';

/** On the scale of `strengthOf`. The board has at least the flop. */
export function omahaStrength(hole: HoleCards, board: readonly Card[]): number {
  return search(hole, board).strength;
}

/** Before the flop, the best two hole cards stand alone. */
export function nameOmaha(hole: HoleCards, board: readonly Card[]): NamedHand {
  if (board.length === 0) return nameHand(bestTwo(hole));
  const { codes } = search(hole, board);
  return nameHand([...hole, ...board].filter((card) => codes.includes(codeOf(card))));
}

/** Tries all 60 hands in one array, because a run-out's chances take millions of them. */
function search(hole: HoleCards, board: readonly Card[]): { strength: number; codes: number[] } {
  const [own, shared] = [hole.map(codeOf), board.map(codeOf)];
  const five = [0, 0, 0, 0, 0];
  const best = { strength: 0, codes: five };

  function tryEachPair(): void {
    for (let first = 0; first < own.length; first++) {
      for (let second = first + 1; second < own.length; second++) {
        five[3] = own[first] as number;
        five[4] = own[second] as number;
        const strength = strengthOfCodes(five);
        if (strength <= best.strength) continue;
        best.strength = strength;
        best.codes = five.slice();
      }
    }
  }

  for (let first = 0; first < shared.length; first++) {
    for (let second = first + 1; second < shared.length; second++) {
      for (let third = second + 1; third < shared.length; third++) {
        five[0] = shared[first] as number;
        five[1] = shared[second] as number;
        five[2] = shared[third] as number;
        tryEachPair();
      }
    }
  }
  return best;
}

function bestTwo(hole: HoleCards): Card[] {
  const sorted = hole.toSorted((a, b) => rankValue(b) - rankValue(a));
  const pair = sorted.findIndex(
    (card, place) => place > 0 && rankValue(card) === rankValue(must(sorted[place - 1])),
  );
  return pair < 0 ? sorted.slice(0, 2) : sorted.slice(pair - 1, pair + 1);
}
