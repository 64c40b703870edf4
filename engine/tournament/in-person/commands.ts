import type { PurchaseKind } from '../../event/rebuys';
import type { DealTerms } from '../../prizes/deal';
import type { Seat } from '../../units';
import type { ChipCount } from './night';

/** Just before another entry's bust-out, just after it, or in a tie with it. */
export interface Timing {
  when: 'before' | 'after' | 'with';
  entryId: string;
}

/** What a director can record once the seats are drawn. */
export type NightCommand =
  | { type: 'start' | 'final-table' | 'confirm' }
  /** A late entry or a re-entry. The engine is given the entry once it is paid for. */
  | { type: 'enter' }
  /** Takes back an entry, such as that of somebody who registered and never came. */
  | { type: 'withdraw'; entryId: string }
  /** `by` shared the pot. With nobody, the player has left, and keeps their own bounty. */
  | { type: 'bust-out'; entryId: string; by: string[] }
  /** Changes who did a bust-out that stands, or when it happened. */
  | { type: 'correct'; entryId: string; by?: string[]; went?: Timing }
  | { type: PurchaseKind; entryId: string }
  /** Each names who is next in the big blind: at the longer table, and at the shorter. */
  | { type: 'balance'; entryId: string; nextEntryId: string }
  | { type: 'move'; entryId: string; table: number; seat: Seat }
  | { type: 'break-table'; table: number }
  /** 0 chips forgets a count. */
  | { type: 'count'; counts: ChipCount[] }
  | ({ type: 'deal'; counts: ChipCount[] } & DealTerms)
  | { type: 'undo'; act: number };

export interface NightOrder {
  /** The sender's name for this act. Sending it again does nothing more. */
  key: string;
  /** The revision that the sender was looking at. */
  seen: number;
  command: NightCommand;
}

export type NightRefusal =
  | 'event-over'
  | 'changed-meanwhile'
  | 'clock-not-started'
  | 'clock-started'
  | 'not-seated'
  | 'winner-not-seated'
  | 'not-out'
  | 'winner-out-first'
  | 're-entry-out-first'
  | 'nothing-to-play-for'
  | 'not-on-sale'
  | 'no-rebuys-left'
  | 'too-many-chips'
  | 'add-on-taken'
  | 'not-due'
  | 'seat-not-free'
  | 'every-seat-taken'
  | 'last-two-entries'
  | 'entry-has-acts'
  | 'entered-again'
  | 'play-recorded'
  | 'moved-since'
  | 'table-in-use'
  | 'final-table-stands'
  | 'deal-stands'
  | 'deal-not-open'
  | 'counts-missing'
  | 'too-much-to-play-for'
  | 'no-such-act'
  | 'not-decided';
