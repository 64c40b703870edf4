import type { Hand, Player } from './hand';
import { deepestOpponent } from './legal';
import { collectBets } from './pots';
import { awardPots, turnUpAll } from './showdown';
import { HAND_CHART, transition } from './statecharts';

/** Gives the turn to the first player from index `from` with a decision, or closes the betting. */
export function passTurn(hand: Hand, from: number): void {
  let stillIn = 0;
  for (const player of hand.players) if (player.status !== 'folded') stillIn++;
  hand.toAct = stillIn > 1 ? nextToAct(hand, from) : null;
  if (hand.toAct) return;

  collectBets(hand);
  if (stillIn === 1) {
    awardPots(hand);
    hand.phase = transition(HAND_CHART, hand.phase, 'won-by-folds');
  } else if (isRunOut(hand, stillIn)) {
    hand.runningOut = true;
    turnUpAll(hand);
  }
}

function nextToAct(hand: Hand, from: number): Player | null {
  const { players } = hand;
  for (let offset = 0; offset < players.length; offset++) {
    const player = players[(from + offset) % players.length];
    if (player && hasDecision(hand, player)) return player;
  }
  return null;
}

function hasDecision(hand: Hand, player: Player): boolean {
  if (player.status !== 'active') return false;
  if (player.actedAt !== null && player.bet >= hand.currentBet) return false;
  // Nobody is asked to check when no opponent could put in another chip.
  return deepestOpponent(hand, player) > player.bet;
}

function isRunOut(hand: Hand, stillIn: number): boolean {
  let withChips = 0;
  for (const player of hand.players) if (player.status === 'active') withChips++;
  return withChips < stillIn && (withChips < 2 || hand.phase === 'river');
}
