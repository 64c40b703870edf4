import { act } from '../../../engine/hand/act';
import { awaitsDealer, isDecided, proceed, startHand } from '../../../engine/hand/deal';
import type { Action, Hand, LegalActions, Player } from '../../../engine/hand/hand';
import { legalActions, type ActionRefusal } from '../../../engine/hand/legal';
import { buildPots } from '../../../engine/hand/pots';
import { muckOnly } from '../../../engine/hand/showdown';
import { must } from '../../../engine/invariant';
import type { Chips, Seat } from '../../../engine/units';
import { readActions, type PhhAction } from './actions';
import { gatherCards, stackDeck, type RecordedCards } from './cards';
import { PhhFault, playerLabel } from './fault';
import type { PhhFields } from './file';
import { readSetup } from './setup';

export interface Replayed {
  finishingStacks: Chips[];
  /** Before each fold, check, call or raise, what was allowed: `p3 call=150 raise=300-2400`. */
  legal: string[];
}

type Decision = Extract<PhhAction, { player: number }>;

/** Plays a recorded hand through the engine that deals live. It never reads a recorded result. */
export function replayPhh(fields: PhhFields): Replayed | { error: string } {
  try {
    const { hand, legal } = playPhh(fields);
    return { finishingStacks: hand.players.map((player) => player.stack), legal };
  } catch (error) {
    if (error instanceof PhhFault) return { error: error.message };
    throw error;
  }
}

/** Throws a `PhhFault`. Without `cardsKnown`, somebody who is still in holds cards that were made up. */
export function playPhh(fields: PhhFields): { hand: Hand; legal: string[]; cardsKnown: boolean } {
  const { setup, actions: texts } = readSetup(fields);
  const actions = readActions(texts, setup.players.length);
  const cards = gatherCards(actions, setup);
  const hand = startHand(setup, stackDeck(cards));
  const legal: string[] = [];
  const mucked: Seat[] = [];

  for (const action of actions) {
    if (action.type === 'deal') continue;
    if (action.type === 'board') dealBoard(hand, action);
    else if (action.type === 'show' || action.type === 'muck') {
      if (!isBettingOver(hand)) throw outOfTurn(hand, action);
      if (action.type === 'muck') mucked.push(action.player + 1);
    } else legal.push(describeLegal(decide(hand, action)));
  }

  if (!isDecided(hand)) {
    if (hand.toAct || hand.phase !== 'river') {
      const last = actions.at(-1)?.source;
      throw new PhhFault(`the hand is unfinished after this: ${awaited(hand)}`, last);
    }
    showDown(hand, cards, mucked);
  }
  const cardsKnown = hand.stillIn.every(({ seat }) => !must(cards.holes[seat - 1]).includes(null));
  return { hand, legal, cardsKnown };
}

function dealBoard(hand: Hand, action: Extract<PhhAction, { type: 'board' }>): void {
  if (!awaitsDealer(hand)) throw outOfTurn(hand, action);
  const isFlop = hand.phase === 'pre-flop';
  if (action.cards.length !== (isFlop ? 3 : 1)) {
    const cause = isFlop ? 'the flop is three cards' : 'the turn and the river are one card each';
    throw new PhhFault(cause, action.source);
  }
  proceed(hand);
}

/** Plays the action, and gives what was allowed just before it. */
function decide(hand: Hand, action: Decision): LegalActions {
  const legal = legalActions(hand);
  if (legal?.seat !== action.player + 1) throw outOfTurn(hand, action);
  const refusal = act(hand, legal.seat, engineAction(action, legal));
  if (refusal) throw new PhhFault(explain(refusal, legal, must(hand.toAct)), action.source);
  return legal;
}

function engineAction(action: Decision, legal: LegalActions): Action {
  if (action.type === 'raise') return { type: 'raise', to: action.to };
  if (action.type === 'fold') return { type: 'fold' };
  return { type: legal.call > 0 ? 'call' : 'check' };
}

function showDown(hand: Hand, { holes, board }: RecordedCards, mucked: readonly Seat[]): void {
  proceed(hand);
  muckOnly(hand, mucked);
  for (const { contenders } of buildPots(hand)) {
    if (contenders.length === 1) continue;
    const live = contenders.filter((player) => !player.mucked);
    if (live.length === 0) throw new PhhFault('every player in a pot mucks, so nobody wins it');
    if (live.length === 1) continue;
    if (board.includes(null)) throw new PhhFault('the showdown needs a board card that is unknown');
    const unknown = live.find(({ seat }) => must(holes[seat - 1]).includes(null));
    if (unknown) {
      throw new PhhFault(`the showdown needs the cards of ${labelOf(unknown)}, which are unknown`);
    }
  }
  proceed(hand);
}

function isBettingOver(hand: Hand): boolean {
  return isDecided(hand) || hand.runningOut || (hand.phase === 'river' && hand.toAct === null);
}

function outOfTurn(hand: Hand, action: PhhAction): PhhFault {
  return new PhhFault(`out of turn: ${awaited(hand)}`, action.source);
}

function awaited(hand: Hand): string {
  if (hand.toAct) return `${labelOf(hand.toAct)} is to act`;
  if (isDecided(hand)) return 'the hand is over';
  if (hand.phase === 'river') return 'the betting is over';
  const street = hand.phase === 'pre-flop' ? 'flop' : hand.phase === 'flop' ? 'turn' : 'river';
  return `the ${street} is to be dealt`;
}

function explain(refusal: ActionRefusal, legal: LegalActions, { bet, stack }: Player): string {
  const player = labelOf(legal);
  if (refusal === 'nobody-to-raise') return 'no opponent has the chips to call a raise';
  if (refusal === 'betting-not-reopened') {
    return `${player} has acted and faces less than a full raise, so may only call or fold`;
  }
  if (!legal.raise) return `${player} has too few chips to raise, and may only call or fold`;
  if (refusal === 'raise-too-small')
    return `the raise is below the minimum, which is to ${legal.raise.min}`;
  return legal.raise.max < bet + stack
    ? `the raise is over the pot limit, which is to ${legal.raise.max}`
    : `${player} has only enough to raise to ${legal.raise.max}`;
}

function describeLegal(legal: LegalActions): string {
  const raise = legal.raise ? `${legal.raise.min}-${legal.raise.max}` : 'none';
  return `${labelOf(legal)} call=${legal.call} raise=${raise}`;
}

function labelOf({ seat }: { seat: Seat }): string {
  return playerLabel(seat - 1);
}
