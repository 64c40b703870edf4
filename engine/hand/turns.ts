import type { Hand } from './hand';
import { decisionOf } from './legal';
import { collectBets } from './pots';
import { awardPots, turnUpAll } from './showdown';
import { HAND_CHART, transition } from './statecharts';

/**
 * Gives the turn to the first player with a decision, going round `stillIn` from the index `from`,
 * or closes the betting.
 */
export function passTurn(hand: Hand, from: number): void {
  const { stillIn } = hand;
  for (let index = from; index < from + stillIn.length; index++) {
    const player = stillIn[index < stillIn.length ? index : index - stillIn.length] ?? null;
    hand.legal = player && decisionOf(hand, player);
    hand.toAct = hand.legal && player;
    if (hand.toAct) return;
  }
  closeBetting(hand);
}

function closeBetting(hand: Hand): void {
  collectBets(hand);
  if (hand.stillIn.length === 1) {
    awardPots(hand);
    hand.phase = transition(HAND_CHART, hand.phase, 'won-by-folds');
  } else if (isRunOut(hand)) {
    hand.runningOut = true;
    turnUpAll(hand);
  }
}

function isRunOut({ stillIn, phase }: Hand): boolean {
  let withChips = 0;
  for (const player of stillIn) if (player.status === 'active') withChips++;
  return withChips < stillIn.length && (withChips < 2 || phase === 'river');
}
