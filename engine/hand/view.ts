import { isOnAir, type Airing } from '../broadcast/delay';
import type { Card, HoleCards } from '../cards/card';
import type { OfGame } from '../cards/games';
import type { Chips, Seat } from '../units';
import type { Award, Move } from './events';
import type { Hand, Positions, Stakes } from './hand';
import type { Phase, PlayerStatus } from './statecharts';

export interface PlayerView {
  seat: Seat;
  status: PlayerStatus;
  stack: Chips;
  bet: Chips;
  lastMove: Move | null;
  /** Null while they are face down to this viewer. */
  cards: HoleCards | null;
  shown: boolean;
  mucked: boolean;
}

export interface HandView extends OfGame {
  phase: Phase;
  positions: Positions;
  stakes: Stakes;
  /** Clockwise from the button's left. */
  players: PlayerView[];
  board: Card[];
  /** The chips in the middle, the main pot first. This street's bets are not yet in them. */
  pots: Chips[];
  awards: Award[];
}

/**
 * The one function through which hole cards leave the engine, for sockets, pages, histories and bots
 * alike. `viewer` is null for whoever is not dealt in, admins included, and an `Airing` for the
 * broadcast.
 */
export function visibleCards(
  player: { seat: Seat; cards: HoleCards; shown: boolean },
  viewer: Seat | Airing | null,
): HoleCards | null {
  if (viewer !== null && typeof viewer === 'object' && isOnAir(viewer)) return player.cards;
  return player.shown || player.seat === viewer ? player.cards : null;
}

/** Built field by field, so that nothing added to a hand is ever revealed by default. */
export function viewHand(hand: Hand, viewer: Seat | null): HandView {
  return {
    game: hand.setup.game,
    phase: hand.phase,
    positions: hand.setup.positions,
    stakes: hand.setup.stakes,
    players: hand.players.map((player) => ({
      seat: player.seat,
      status: player.status,
      stack: player.stack,
      bet: player.bet,
      lastMove: player.lastMove,
      cards: visibleCards(player, viewer),
      shown: player.shown,
      mucked: player.mucked,
    })),
    board: hand.board.slice(),
    pots: hand.pots.slice(),
    awards: hand.awards,
  };
}
