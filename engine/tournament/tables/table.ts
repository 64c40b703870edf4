import type { Hand, Positions } from '../../hand/hand';
import { must } from '../../invariant';
import type { Seat } from '../../units';
import type { Entry } from '../entry';
import type { RebuyWait, TurnView } from '../views/table-view';

export const FINAL_TABLE = 0;

/** A hand in progress, with what the table knows about it. */
export interface OpenHand {
  readonly hand: Hand;
  readonly number: number;
  readonly level: number;
  /** In play time. */
  readonly startedAt: number;
  /** How many of the hand's events the table has passed on. */
  published: number;
  turn: TurnView | null;
  /** This turn has had its extra time for a disconnection. */
  extended: boolean;
  /** Set once the table has asked those with no chips left whether they will rebuy. */
  rebuyWait?: RebuyWait;
}

export interface Table {
  readonly number: number;
  /** Seat 1 first. */
  readonly seats: (Entry | null)[];
  /** How many seats are taken. */
  size: number;
  /** Of the current or last hand. Null before the first. */
  positions: Positions | null;
  openHand: OpenHand | null;
  /** When the dealer, a bot or a clock acts next, in play time. */
  dueAt: number | null;
  /** When anything last happened here, in play time. */
  activeAt: number;
  closed: boolean;
}

export function emptyTable(number: number, seatCount: number, now: number): Table {
  return {
    number,
    seats: new Array<Entry | null>(seatCount).fill(null),
    size: 0,
    positions: null,
    openHand: null,
    dueAt: null,
    activeAt: now,
    closed: false,
  };
}

export function entryAt(table: Table, seat: Seat): Entry {
  return must(table.seats[seat - 1], 'the seat is empty');
}

export function playersAt(table: Table): Entry[] {
  return table.seats.filter((entry) => entry !== null);
}

export function occupiedSeats(table: Table): Seat[] {
  return playersAt(table).map((entry) => must(entry.seat));
}

export function freeSeats(table: Table): Seat[] {
  return table.seats.flatMap((entry, index) => (entry ? [] : [index + 1]));
}

/** Somebody who sat down in mid-hand, or waits between the button and the blinds, is not. */
export function isDealtIn(table: Table, entry: Entry): boolean {
  return table.openHand?.hand.players.some(({ seat }) => seat === entry.seat) ?? false;
}
