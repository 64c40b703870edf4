import type { Deck } from '../cards/deck';
import { invariant, must } from '../invariant';
import { act, show } from './act';
import { proceed, startHand } from './deal';
import type { Action, Hand, HandSetup, Step } from './hand';

/** A hand is stored as its setup, its deck and its steps, and restored by playing them again. */
export function restoreHand(setup: HandSetup, deck: Deck, steps: readonly Step[]): Hand {
  const hand = startHand(setup, deck);
  for (const step of steps) {
    if (step === 'proceed') {
      proceed(hand);
      continue;
    }
    const refusal =
      typeof step === 'object'
        ? show(hand, step.show)
        : act(hand, must(hand.toAct, 'a stored action has no player').seat, actionOf(step));
    invariant(refusal === null, `a stored step was refused: ${String(refusal)}`);
  }
  return hand;
}

function actionOf(step: 'fold' | 'check' | 'call' | number): Action {
  return typeof step === 'number' ? { type: 'raise', to: step } : { type: step };
}
