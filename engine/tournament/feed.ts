import type { StageName } from '../event/format';
import type { Game } from '../event/kinds';
import type { PurchaseKind } from '../event/rebuys';
import type { Cents, Chips, Seat } from '../units';
import type { FloorNote } from './floor/commands';
import type { Deed } from './in-person/night';
import type { PlayerRef } from './player';
import type { DealView } from './views/deal-view';

/** `director` is a move made by hand at an in-person event, or one that undoes an act. */
export type MoveReason = 'balance' | 'table-broken' | 'final-table' | 'director';

/** In an event that is only recorded, whose amounts are not credits. */
interface Recorded {
  recorded?: true;
}

/** Why nothing is moving: the first two end by themselves, within seconds. */
export type PauseReason = 'starting' | 'recovering' | 'downtime' | 'admin' | 'error';

export type CancelReason = 'too-few-players' | 'admin';

/** What goes into an event's live feed and stays in its record. Table 0 is the final table. */
export type FeedEvent =
  | { type: 'started'; entries: number; tables: number }
  /** Only a mixed event names the game. */
  | { type: 'level'; level: number; small: Chips; big: Chips; ante: Chips; game?: Game }
  | { type: 'break-started'; durationMs: number }
  | { type: 'break-ended' }
  | { type: 'late-entry'; player: PlayerRef; table: number; seat: Seat }
  | ({
      type: 'registration-closed';
      entries: number;
      poolCents: Cents;
      paidPlaces: number;
    } & Recorded)
  | { type: 'table-opened'; table: number }
  | { type: 'table-broken'; table: number }
  | { type: 'moved'; player: PlayerRef; from: number; to: number; seat: Seat; reason: MoveReason }
  | {
      type: 'bust-out';
      player: PlayerRef;
      place: number;
      /** Registration or rebuys are still open, so the place or its prize may change. */
      provisional: boolean;
      tied: boolean;
      hand: number | null;
      /** The winners of the pot that held the player's last chips. */
      by: PlayerRef[];
      /** What was on the player's head, which they collect. */
      bountyCents?: Cents;
      /** Out in a flight, within which `place` is counted. */
      flight?: number;
    }
  | { type: 'chips-bought'; player: PlayerRef; kind: PurchaseKind; chips: Chips }
  | { type: 'add-on-opened' }
  | ({ type: 'rebuys-closed'; rebuys: number; addOns: number; poolCents: Cents } & Recorded)
  | { type: 'removed'; player: PlayerRef; reason: 'no-show' | 'disqualified'; chips: Chips }
  /** Hand-for-hand begins: the next player out misses the money, or a seat. */
  | { type: 'bubble'; playersLeft: number; forSeats: boolean }
  | { type: 'in-the-money'; playersLeft: number }
  | { type: 'final-table'; players: PlayerRef[] }
  | { type: 'table-won'; player: PlayerRef; table: number; round: number }
  /** The winners have their seats for this round, which begins after the break. */
  | { type: 'round-drawn'; round: number; players: number; tables: number }
  | ({ type: 'next-start'; at: number } & StageName)
  | ({ type: 'stage-started'; players: number } & StageName)
  | { type: 'flight-closed'; flight: number; entries: number }
  | { type: 'flight-ended'; flight: number; survivors: number; qualifiers: number }
  /** Too few had entered it, and they are refunded. */
  | { type: 'flight-cancelled'; flight: number; entries: number }
  /** The player has a larger one for the final day, so these chips leave play. */
  | { type: 'stack-given-up'; player: PlayerRef; flight: number; chips: Chips }
  /** A shootout had no seat left for this entry, which is refunded. */
  | { type: 'turned-away'; player: PlayerRef }
  | { type: 'envelopes-out'; count: number; poolCents: Cents; largestCents: Cents }
  /** `number` counts them from 1. `victim` is null for the champion's. */
  | {
      type: 'envelope-opened';
      number: number;
      cents: Cents;
      by: PlayerRef[];
      victim: PlayerRef | null;
    }
  /** In person. `started` follows when the director starts the clock. */
  | { type: 'seats-drawn'; entries: number; tables: number }
  | { type: 'chips-counted'; players: number }
  /** The director has taken back an act, and the feed's `items` that told of it are no longer true. */
  | {
      type: 'undone';
      act: Deed['type'] | 'draw';
      items: number[];
      player?: PlayerRef;
      table?: number;
      /** The bust-out stands, and the next item tells it as it now is. */
      corrected?: true;
    }
  /** The room was away from an in-person event, whose clock has caught up or else is paused. */
  | { type: 'outage'; durationMs: number; ranOn: boolean }
  | { type: 'chop-talks' }
  /** Refused, timed out or overtaken by a disqualification. It never says which, or by whom. */
  | { type: 'chop-failed' }
  | ({ type: 'chop-agreed' } & DealView & Recorded)
  | { type: 'paused'; reason: PauseReason }
  | { type: 'resumed' }
  | { type: 'announcement'; by: string; staff?: PlayerRef; text: string }
  /** `text` is a sentence without its subject. An item from 0.1.0 may have only that and `by`. */
  | {
      type: 'admin-act';
      by: string;
      text: string;
      staff?: PlayerRef;
      note?: FloorNote;
      player?: PlayerRef;
    }
  /** The champion, or the first few of a satellite's `seats` winners. */
  | { type: 'finished'; winners: PlayerRef[]; seats: number }
  /** With `lessBounties`, the bounties that were won stand, and come off their entries' refunds. */
  | ({
      type: 'cancelled';
      reason: CancelReason;
      refunded: boolean;
      lessBounties?: true;
    } & Recorded);

export interface FeedItem {
  /** Counted from 1 within the tournament. */
  number: number;
  /** Milliseconds since 1970. */
  at: number;
  event: FeedEvent;
}
