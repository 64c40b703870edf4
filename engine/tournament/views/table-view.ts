import type { HoleCards } from '../../cards/card';
import type { Reading } from '../../cards/judges';
import type { PurchaseKind } from '../../event/rebuys';
import type { HandEvent } from '../../hand/events';
import type { HandSetup, LegalActions } from '../../hand/hand';
import type { HandView } from '../../hand/view';
import type { Cents, Chips, Seat } from '../../units';
import type { PlayerRef } from '../player';

export interface Occupant extends PlayerRef {
  seat: Seat;
  /** As of the last finished hand. During a hand, the hand's own stacks are the current ones. */
  stack: Chips;
  sittingOut: boolean;
  connected: boolean;
  /** Present for an entry that was made with an API token. */
  byToken?: true;
  /** Only in an event with bounties on the players' heads. */
  bountyCents?: Cents;
}

/** The table waits for the players in these seats to rebuy or leave. The times are in play time. */
export interface RebuyWait {
  seats: Seat[];
  startedAt: number;
  endsAt: number;
}

/** The action clock runs first, then any extra time for a disconnection, then the time bank. */
export type TurnClock = 'action' | 'disconnect' | 'time-bank';

export interface TurnView {
  /** An action names its hand and this number, so that a late one changes nothing. */
  number: number;
  legal: LegalActions;
  clock: TurnClock;
  /** When the running clock began and will end, in play time. */
  startedAt: number;
  endsAt: number;
  /** What is in the player's time bank, apart from the running clock. */
  timeBankMs: number;
}

/** What only the viewer may know of the current hand. */
export interface OwnHand extends Reading {
  hand: number;
  seat: Seat;
  cards: HoleCards;
  /** By chips in the whole field, as of the last finished hands. A live host adds it. */
  rank?: number;
}

export interface TableView {
  number: number;
  seatCount: number;
  /** The table has broken, or the event is over. */
  closed: boolean;
  /** In seat order. Somebody who sat down in mid-hand is here and not in the hand. */
  occupants: Occupant[];
  hand: (HandView & { number: number }) | null;
  turn: TurnView | null;
  own: OwnHand | null;
  rebuyWait?: RebuyWait;
}

/** Public, like the hand's own events. A viewer's cards travel beside them as an `OwnHand`. */
export type TableEvent =
  | HandEvent
  | { type: 'hand-started'; hand: number; setup: HandSetup }
  | { type: 'turn'; turn: TurnView }
  /** The stacks are settled and the cards are gone. A void hand gives the starting stacks back. */
  | { type: 'hand-ended'; voided: boolean }
  | { type: 'rebuy-wait'; wait: RebuyWait }
  /** Between the player's hands. */
  | { type: 'chips-added'; seat: Seat; kind: PurchaseKind; chips: Chips }
  /** For knocking out the player in seat `from`. `bountyCents` is now the winner's own. */
  | {
      type: 'bounty-won';
      seat: Seat;
      from: Seat;
      paidCents: Cents;
      bountyCents: Cents;
      /** With a mystery bounty: all that was in the envelope, of which this is a share. */
      envelopeCents?: Cents;
    }
  | { type: 'sat-down'; occupant: Occupant }
  | { type: 'stood-up'; seat: Seat }
  | { type: 'presence'; seat: Seat; sittingOut: boolean; connected: boolean }
  | { type: 'table-closed' };
