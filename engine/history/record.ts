import type { HoleCards } from '../cards/card';
import type { StageName } from '../event/format';
import type { PurchaseKind } from '../event/rebuys';
import type { HandEvent } from '../hand/events';
import type { HandSetup } from '../hand/hand';
import type { Cents, Chips, Seat } from '../units';

export const HAND_RECORD_FORMAT = 1;

export interface RecordedPlayer {
  seat: Seat;
  entryId: string;
  playerId: string;
  name: string;
  bot: boolean;
  /** As the hand began, in an event with bounties. */
  bountyCents?: Cents;
}

/** One winner's share of the bounty on the player in seat `from`. */
export interface RecordedBounty {
  seat: Seat;
  from: Seat;
  paidCents: Cents;
  /** What joined the winner's own bounty, and what that then came to. */
  addedCents: Cents;
  bountyCents: Cents;
}

/** Chips that arrived as the hand ended. */
export interface RecordedPurchase {
  seat: Seat;
  kind: PurchaseKind;
  chips: Chips;
  cents: Cents;
}

/**
 * All that was public in a finished hand. It holds the events themselves, so an old hand reads
 * the same whatever later becomes of the engine.
 */
export interface HandRecord {
  format: typeof HAND_RECORD_FORMAT;
  /** Counted from 1 across the event's tables, in the order of dealing. */
  number: number;
  table: number;
  seatCount: number;
  level: number;
  /** In a shootout, or an event with flights. */
  stage?: StageName;
  setup: HandSetup;
  /** In the order of `setup.players`. */
  players: RecordedPlayer[];
  events: HandEvent[];
  bounties?: RecordedBounty[];
  purchases?: RecordedPurchase[];
}

export interface FinishedHand {
  record: HandRecord;
  /** Secret, and in the order of `record.players`. Read them through `visibleCards`. */
  holeCards: HoleCards[];
}
