import type { Card, HoleCards } from '../cards/card';
import { gameOf } from '../cards/games';
import type { LegalActions } from '../hand/hand';
import type { HandView } from '../hand/view';
import { must } from '../invariant';
import type { Chips } from '../units';
import { CARD_SENSE, type CardSense } from './card-sense';

/** The facts that a decision turns on, all taken from the player's own view. */
export interface Spot {
  sense: CardSense;
  cards: HoleCards;
  board: readonly Card[];
  legal: LegalActions;
  bigBlind: Chips;
  /** The player's own chips on this street. */
  bet: Chips;
  /** The largest total on this street. */
  highBet: Chips;
  /** What the player can win by calling, this street's bets included. */
  pot: Chips;
  /** The most that the player can lose on this street. */
  effective: Chips;
  dealtIn: number;
  /** Others who have not folded. */
  opponents: number;
  /** Opponents with chips who have yet to move on this street. */
  waiting: number;
  /** Opponents whose last move on this street was a call. */
  callers: number;
  /** No opponent with chips acts later after the flop. */
  inPosition: boolean;
}

export function readSpot(view: HandView, legal: LegalActions): Spot {
  const me = must(view.players.find((player) => player.seat === legal.seat));
  const matched = me.bet + legal.call;
  const spot: Spot = {
    sense: CARD_SENSE[gameOf(view)],
    cards: must(me.cards, 'a bot cannot see its own cards'),
    board: view.board,
    legal,
    bigBlind: view.stakes.big,
    bet: me.bet,
    highBet: matched,
    pot: view.pots.reduce((sum, pot) => sum + pot, 0),
    effective: 0,
    dealtIn: view.players.length,
    opponents: 0,
    waiting: 0,
    callers: 0,
    inPosition: true,
  };
  for (const player of view.players) {
    spot.pot += Math.min(player.bet, matched);
    if (player === me) spot.inPosition = true;
    if (player === me || player.status === 'folded') continue;
    spot.opponents++;
    spot.highBet = Math.max(spot.highBet, player.bet);
    spot.effective = Math.max(spot.effective, player.bet + player.stack);
    if (player.lastMove === 'call') spot.callers++;
    if (player.stack > 0) spot.inPosition = false;
    if (player.stack > 0 && player.lastMove === null) spot.waiting++;
  }
  spot.effective = Math.min(spot.effective, me.bet + me.stack);
  return spot;
}

/** How often a call must win to break even. */
export function potOdds({ legal, pot }: Spot): number {
  return legal.call / (pot + legal.call);
}
