import type { Card, HoleCards } from '../cards/card';
import type { Deck } from '../cards/deck';
import type { GameRules, OfGame } from '../cards/games';
import type { Chips, Seat } from '../units';
import type { Award, HandEvent, Move } from './events';
import type { Phase, PlayerStatus } from './statecharts';

export const MIN_SEATS = 2;
export const MAX_SEATS = 10;

export const ANTE_KINDS = ['each', 'big-blind'] as const;
export type AnteKind = (typeof ANTE_KINDS)[number];

export interface Stakes {
  small: Chips;
  big: Chips;
  ante: Chips;
  anteKind: AnteKind;
}

export interface Positions {
  /** May be an empty seat: a dead button. */
  button: Seat;
  /** Nobody posts the small blind when this seat is not dealt in. */
  smallBlind: Seat;
  bigBlind: Seat;
}

export interface HandSetup extends OfGame {
  /** Those dealt in, clockwise from the button's left, with their chips before any posting. */
  players: readonly { seat: Seat; stack: Chips }[];
  positions: Positions;
  stakes: Stakes;
}

/** A bet is a raise from nothing. `to` is the player's total on this street. */
export type Action =
  { type: 'fold' } | { type: 'check' } | { type: 'call' } | { type: 'raise'; to: Chips };

/** What the player to act may do. Folding is always allowed, and checking when `call` is 0. */
export interface LegalActions {
  seat: Seat;
  /** The chips to add in order to call. */
  call: Chips;
  /** The smallest and largest totals to raise to, or null when raising is not allowed. */
  raise: { min: Chips; max: Chips } | null;
}

/** One input to a hand: a player's action (a number is a raise), the dealer's move, or a show. */
export type Step = 'fold' | 'check' | 'call' | Chips | 'proceed' | { show: Seat };

export interface Player {
  readonly seat: Seat;
  readonly cards: HoleCards;
  status: PlayerStatus;
  stack: Chips;
  /** In front of the player on this street. */
  bet: Chips;
  /** All that the player has put in for others to match: bets, and an ante paid by each. */
  committed: Chips;
  /** The street's bet when the player last acted, or null if they have not. */
  actedAt: Chips | null;
  lastMove: Move | null;
  shown: boolean;
  mucked: boolean;
}

/** The whole truth of a hand, secrets included. Others see it only through `viewHand`. */
export interface Hand {
  readonly setup: HandSetup;
  readonly game: GameRules;
  readonly deck: Deck;
  /** In the order of `setup.players`. */
  readonly players: Player[];
  readonly board: Card[];
  /** Every event so far. A caller publishes those past the length that it last saw. */
  readonly events: HandEvent[];
  /** Every input so far, from which `restoreHand` rebuilds the hand. Its length names the turn. */
  readonly steps: Step[];
  phase: Phase;
  /** Those who have not folded, in the order of `players`. */
  readonly stillIn: Player[];
  toAct: Player | null;
  /** What `toAct` may do, worked out once as the turn begins. */
  legal: LegalActions | null;
  /** The total to match on this street. */
  currentBet: Chips;
  /** The largest full bet or raise of this street, and at least the big blind. */
  fullRaise: Chips;
  /** The last to bet or raise on this street. */
  aggressor: Player | null;
  /** A big-blind ante, which belongs to the main pot and is matched by nobody. */
  deadChips: Chips;
  /** The chips in the middle, the main pot first. */
  pots: Chips[];
  /** Somebody is all-in, betting is over, and every hand is face up. */
  runningOut: boolean;
  awards: Award[];
}
