import { CARDS, type Card } from '../../../engine/cards/card';
import type { Deck } from '../../../engine/cards/deck';
import { gameRulesOf, type GameRules } from '../../../engine/cards/games';
import type { HandSetup } from '../../../engine/hand/hand';
import { must } from '../../../engine/invariant';
import type { PhhAction, RecordedCard } from './actions';
import { PhhFault, playerLabel } from './fault';

const BOARD_CARDS = 5;
const IN_WORDS = { 2: 'two', 4: 'four' };

type HoleCount = GameRules['holeCards'];

/** Every card that a hand's actions reveal, early or late. */
export interface RecordedCards {
  holes: RecordedCard[][];
  board: RecordedCard[];
}

export function gatherCards(actions: readonly PhhAction[], setup: HandSetup): RecordedCards {
  const count = gameRulesOf(setup).holeCards;
  const holes = Array.from({ length: setup.players.length }, (): RecordedCard[] => []);
  const board: RecordedCard[] = [];
  const seen = new Set<Card>();

  function claim(cards: readonly RecordedCard[], { source }: PhhAction): void {
    for (const card of cards) {
      if (card && seen.has(card)) throw new PhhFault(`${card} is dealt twice`, source);
      if (card) seen.add(card);
    }
  }

  function reveal(action: Extract<PhhAction, { type: 'show' }>): void {
    const hole = must(holes[action.player]);
    const fault = (cause: string): PhhFault => new PhhFault(cause, action.source);
    if (action.cards.length > count) throw fault(`a player has ${IN_WORDS[count]} hole cards`);
    const twice = action.cards.find((card, index) => card && action.cards.indexOf(card) < index);
    if (twice) throw fault(`${twice} is shown twice`);
    for (const card of action.cards) {
      if (card === null || hole.includes(card)) continue;
      if (!hole.includes(null)) throw fault(`${playerLabel(action.player)} was not dealt ${card}`);
      claim([card], action);
      hole[hole.indexOf(null)] = card;
    }
  }

  for (const action of actions) {
    if (action.type === 'deal') {
      const hole = must(holes[action.player]);
      if (hole.length + action.cards.length > count) {
        throw new PhhFault(
          `${playerLabel(action.player)} is dealt over ${IN_WORDS[count]} cards`,
          action.source,
        );
      }
      claim(action.cards, action);
      hole.push(...action.cards);
      continue;
    }
    requireHoleCards(holes, count, action);
    if (action.type === 'show') reveal(action);
    if (action.type === 'board') {
      if (board.length + action.cards.length > BOARD_CARDS) {
        throw new PhhFault('the board has only five cards', action.source);
      }
      claim(action.cards, action);
      board.push(...action.cards);
    }
  }
  requireHoleCards(holes, count);
  return { holes, board };
}

function requireHoleCards(
  holes: readonly RecordedCard[][],
  count: HoleCount,
  next?: PhhAction,
): void {
  const waiting = holes.findIndex((hole) => hole.length < count);
  if (waiting < 0) return;
  const cause = `${playerLabel(waiting)} has not been dealt ${IN_WORDS[count]} cards`;
  throw new PhhFault(next ? cause : `the hand is unfinished: ${cause}`, next?.source);
}

/** The deck that deals these cards. Unused ones stand in for the unknown, and decide no pot. */
export function stackDeck({ holes, board }: RecordedCards): Deck {
  const order = [
    ...must(holes[0]).flatMap((_, round) => holes.map((hole) => hole[round])),
    ...Array.from({ length: BOARD_CARDS }, (_, index) => board[index]),
  ];
  const spare = CARDS.filter((card) => !order.includes(card));
  return order.map((card) => card ?? must(spare.pop()));
}
