import type { StoredHand } from '../../db/hands/stored-hand';
import type { Card } from '../../engine/cards/card';
import type { Stakes } from '../../engine/hand/hand';
import { finalView, ownCards } from '../../engine/history/seen';
import { must } from '../../engine/invariant';
import type { Chips } from '../../engine/units';

/** A hand in the list of a player's own. */
export interface HandLine {
  number: number;
  startedAt: number;
  stakes: Stakes;
  cards: readonly Card[];
  board: readonly Card[];
  /** After the hand. */
  stack: Chips;
  /** Below zero for a loss. */
  gain: Chips;
}

export function lineOf(hand: StoredHand): HandLine {
  const { record, viewer, startedAt } = hand;
  const { players, board, stakes } = finalView(record);
  const [before, after] = [record.setup.players, players].map(
    (all) => must(all.find(({ seat }) => seat === viewer)).stack,
  ) as [Chips, Chips];
  const cards = ownCards(hand) ?? [];
  return {
    number: record.number,
    startedAt,
    stakes,
    cards,
    board,
    stack: after,
    gain: after - before,
  };
}
