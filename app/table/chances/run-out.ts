import type { Card, HoleCards } from '../../../engine/cards/card';
import type { OfGame } from '../../../engine/cards/games';
import type { Out } from '../../../engine/cards/outs';
import type { HandView } from '../../../engine/hand/view';
import type { Seat } from '../../../engine/units';

export interface Chance {
  /** Of the pot, from 0 to 1. */
  share: number;
  outs: Out[];
}

export interface RunOut extends OfGame {
  players: { seat: Seat; cards: HoleCards }[];
  board: Card[];
  /** As `equities` takes it. */
  effort?: number;
}

/** The hands that are face up with cards still to come, or null when that is not the case. */
export function runOutOf(hand: HandView | null): RunOut | null {
  if (!hand || hand.board.length === 5 || hand.awards.length > 0) return null;
  const live = hand.players.filter((player) => player.status !== 'folded');
  const players = live.flatMap(({ seat, cards, shown }) => (shown && cards ? { seat, cards } : []));
  return players.length > 1 && players.length === live.length
    ? { game: hand.game, players, board: hand.board }
    : null;
}
