/** What a director has recorded of an in-person event. It is plain data, stored with the progress. */
import type { PurchaseKind } from '../../event/rebuys';
import type { Chips, Seat } from '../../units';

export interface Spot {
  table: number;
  seat: Seat;
}

export interface Move {
  entryId: string;
  /** Null for somebody who had no seat. */
  from: Spot | null;
  to: Spot;
}

export interface ChipCount {
  entryId: string;
  chips: Chips;
}

/** What was done, with all that undoing it needs. */
export type Deed =
  | { type: 'start' | 'deal' }
  | { type: 'enter' | 're-enter' | 'move'; entryId: string }
  /** `turn` is where a correction has put it among the bust-outs. Equal turns tie. */
  | { type: 'bust-out'; entryId: string; by: string[]; from: Spot; turn?: number }
  | { type: PurchaseKind; entryId: string; purchaseId: number }
  | { type: 'break-table'; table: number }
  | { type: 'final-table'; tables: number[] }
  | { type: 'count'; counts: (ChipCount & { before: Chips })[] };

export type Act = Deed & {
  /** The revision that it made. */
  number: number;
  moves: Move[];
  /** The numbers of the feed's items that told of it. A bust-out's own is the first. */
  items: number[];
};

export type BustOut = Act & { type: 'bust-out' };

export interface Night {
  /** Rises with each act and each undo. */
  revision: number;
  /** The clock has been started. */
  started: boolean;
  /** Those that stand, oldest first. Places and bounties are worked out from the bust-outs here. */
  acts: Act[];
  /** Of every order that was carried out, so that a repeat does nothing. */
  keys: string[];
  /** By entry: the last revision that was about it. */
  touched: Record<string, number>;
  /** The highest `order` that has had a seat, whose entry may have been undone since. */
  lastOrder: number;
  /** Each player's latest move, and the play time at which it was called. */
  calls: (Move & { at: number })[];
}
