import { must } from '../invariant';
import type { Chips, Seat } from '../units';
import { placeBet } from './chips';
import type { Move } from './events';
import type { Action, Hand, Player } from './hand';
import { actionRefusal, legalActions, type ActionRefusal } from './legal';
import { turnUp } from './showdown';
import { PLAYER_CHART, transition } from './statecharts';
import { passTurn } from './turns';

export type ShowRefusal = 'hand-not-over' | 'nothing-to-show';

/** Plays the action, or says why not and changes nothing. */
export function act(hand: Hand, seat: Seat, action: Action): ActionRefusal | null {
  const refusal = actionRefusal(hand, seat, action);
  if (refusal) return refusal;

  const player = must(hand.toAct);
  const move: Move = action.type === 'raise' && hand.currentBet === 0 ? 'bet' : action.type;
  const turn = hand.stillIn.indexOf(player);
  let chips = 0;
  if (action.type === 'fold') fold(hand, player, turn);
  else if (action.type === 'call') chips = placeBet(player, must(legalActions(hand)).call);
  else if (action.type === 'raise') chips = raise(hand, player, action.to);

  player.actedAt = hand.currentBet;
  player.lastMove = move;
  hand.steps.push(action.type === 'raise' ? action.to : action.type);
  const allIn = player.status === 'all-in';
  hand.events.push({ type: 'acted', seat, move, chips, bet: player.bet, allIn });
  passTurn(hand, move === 'fold' ? turn : turn + 1);
  return null;
}

function fold(hand: Hand, player: Player, turn: number): void {
  player.status = transition(PLAYER_CHART, player.status, 'fold');
  // Half of all actions are folds, and `splice` would cost more than all the rest of one.
  const { stillIn } = hand;
  for (let next = turn + 1; next < stillIn.length; next++) stillIn[next - 1] = must(stillIn[next]);
  stillIn.pop();
}

function raise(hand: Hand, player: Player, to: Chips): Chips {
  // TDA 45: an all-in for less than a full raise leaves the size of a full raise as it was.
  hand.fullRaise = Math.max(hand.fullRaise, to - hand.currentBet);
  hand.currentBet = to;
  hand.aggressor = player;
  return placeBet(player, to - player.bet);
}

/** Once the pots are awarded, anybody who was dealt in may turn their cards up. */
export function show(hand: Hand, seat: Seat): ShowRefusal | null {
  if (hand.phase !== 'cleanup') return 'hand-not-over';
  const player = hand.players.find((candidate) => candidate.seat === seat);
  if (!player || player.shown) return 'nothing-to-show';
  hand.steps.push({ show: seat });
  turnUp(hand, player);
  return null;
}
