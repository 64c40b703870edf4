import type { Chips, Seat } from '../units';
import type { Action, Hand, LegalActions, Player } from './hand';
import { potSizedRaise } from './pot-limit';

export type ActionRefusal =
  | 'not-your-turn'
  | 'cannot-check'
  | 'nothing-to-call'
  | 'nobody-to-raise'
  | 'betting-not-reopened'
  | 'raise-not-whole'
  | 'raise-too-small'
  | 'raise-too-large';

/** What the player to act may do, or null when it is nobody's turn. */
export function legalActions(hand: Hand): LegalActions | null {
  return hand.legal;
}

/** What the player could do if the turn came to them now, or null if it would pass them by. */
export function decisionOf(hand: Hand, player: Player): LegalActions | null {
  if (player.status !== 'active') return null;
  if (player.actedAt !== null && player.bet >= hand.currentBet) return null;
  const deepest = deepestOpponent(hand, player);
  // Nobody is asked to check when no opponent could put in another chip.
  if (deepest <= player.bet) return null;

  const allIn = player.bet + player.stack;
  const max = hand.game.potLimit ? Math.min(potSizedRaise(hand, player), allIn) : allIn;
  return {
    seat: player.seat,
    // A short big blind leaves the full blind to call, as far as anybody can match it.
    call: Math.min(hand.currentBet, deepest, allIn) - player.bet,
    raise: raiseRefusal(hand, player, deepest)
      ? null
      : { min: Math.min(hand.currentBet + hand.fullRaise, allIn), max },
  };
}

/** Why the action is not among the `legalActions` of this seat, or null if it is. */
export function actionRefusal(hand: Hand, seat: Seat, action: Action): ActionRefusal | null {
  const legal = legalActions(hand);
  if (!hand.toAct || legal?.seat !== seat) return 'not-your-turn';
  switch (action.type) {
    case 'fold':
      return null;
    case 'check':
      return legal.call === 0 ? null : 'cannot-check';
    case 'call':
      return legal.call > 0 ? null : 'nothing-to-call';
    case 'raise':
      if (!legal.raise) return raiseRefusal(hand, hand.toAct, deepestOpponent(hand, hand.toAct));
      if (!Number.isSafeInteger(action.to)) return 'raise-not-whole';
      if (action.to < legal.raise.min) return 'raise-too-small';
      return action.to > legal.raise.max ? 'raise-too-large' : null;
  }
}

function raiseRefusal(hand: Hand, player: Player, deepest: Chips): ActionRefusal | null {
  if (player.bet + player.stack <= hand.currentBet) return 'raise-too-large';
  if (deepest <= hand.currentBet) return 'nobody-to-raise';
  // TDA 49: whoever has acted may raise again only when facing a full raise in total.
  const closed = player.actedAt !== null && hand.currentBet - player.actedAt < hand.fullRaise;
  return closed ? 'betting-not-reopened' : null;
}

/**
 * The most that any opponent still in could have in front of them on this street. Once one can go
 * over the current bet, it does not matter who could go further.
 */
function deepestOpponent(hand: Hand, player: Player): Chips {
  let deepest = 0;
  for (const other of hand.stillIn) {
    if (other !== player) deepest = Math.max(deepest, other.bet + other.stack);
    if (deepest > hand.currentBet) break;
  }
  return deepest;
}
