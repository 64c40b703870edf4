import type { Card, HoleCards } from '../cards/card';
import type { NamedHand } from '../cards/hand-name';
import type { Chips, Seat } from '../units';
import type { Street } from './statecharts';

export type Post = 'ante' | 'small-blind' | 'big-blind';
export type Move = 'fold' | 'check' | 'call' | 'bet' | 'raise';

export interface Winner {
  seat: Seat;
  chips: Chips;
  /** Null for a pot won by folds, whose winner need not show. */
  hand: NamedHand | null;
}

export interface Award {
  /** 0 is the main pot. */
  pot: number;
  contenders: Seat[];
  /** Of the whole pot or, where a low takes half, of the high half. Knockouts are theirs. */
  winners: Winner[];
  /** Only for a hi-lo pot that was halved. */
  lowWinners?: Winner[];
}

/**
 * What everybody at the table sees happen. An event never holds a card that is face down, so
 * events can be sent to anyone and stored in the clear.
 */
export type HandEvent =
  | { type: 'posted'; seat: Seat; post: Post; chips: Chips }
  | { type: 'dealt' }
  /** `chips` were added by this move, and `bet` is then the player's total on the street. */
  | { type: 'acted'; seat: Seat; move: Move; chips: Chips; bet: Chips; allIn: boolean }
  /** Chips that nobody matched. */
  | { type: 'returned'; seat: Seat; chips: Chips }
  /** The street's bets are in the middle, and these are now the pots, the main pot first. */
  | { type: 'collected'; pots: Chips[] }
  | { type: 'board'; street: Street; cards: Card[] }
  | { type: 'showdown' }
  | { type: 'shown'; seat: Seat; cards: HoleCards }
  | { type: 'mucked'; seat: Seat }
  | { type: 'awarded'; awards: Award[] };
