import type { Persona } from '../bots/persona';
import type { PurchaseKind } from '../event/rebuys';
import type { Cents, Chips, Seat } from '../units';
import type { MoveReason } from './feed';
import type { PlayerRef } from './player';

/** A paid entry that has no seat yet. A re-entry is a new entry for the same player. */
export interface Entrant extends PlayerRef {
  id: string;
  /** Rises with the time of entry. */
  order: number;
  /** Entered with an API token, so a member's program may be playing it. */
  byToken?: boolean;
  /** Only in an event with flights, from 1. */
  flight?: number | null;
  /** At the start of a seeded bracket: the player's place in the season, if they have one. */
  seasonPlace?: number;
  /** For a house bot that was given a level or a style. */
  persona?: Persona | null;
}

/** Only a sit-out that a disconnection caused ends by itself, when the player is back. */
export type SitOut = 'chosen' | 'timed-out' | 'disconnected';

/** A rebuy or an add-on that has been paid for. */
export interface Purchase {
  /** Rises with the time of payment. */
  id: number;
  playerId: string;
  entryId: string;
  kind: PurchaseKind;
}

/** What only the engine needs to know of an entry. */
export interface EntryNotes {
  format: 1;
  sittingOut: SitOut | null;
  /** What was left of the time bank at `timeBankLevel`. At any other level it is full. */
  timeBankMs: number;
  timeBankLevel: number;
  disconnectMs: number;
  /** The player has been at their seat at least once. */
  appeared: boolean;
  movedBecause: MoveReason | null;
  /** To be taken out of play as soon as they are in no hand. */
  leaving: 'no-show' | 'disqualified' | null;
  /** The stack at the start of the entry's last hand, which ranks those who go out together. */
  lastStack: Chips;
  knockedOutBy: Omit<PlayerRef, 'name'>[];
  /** In an event with bounties: what is on the player's head, and what they have been paid. */
  bounty?: { cents: Cents; wonCents: Cents };
  /** The counts include what is `incoming`, which arrives when the player's hand ends. */
  bought?: { rebuys: number; addOns: number; incoming: Purchase[]; lastId: number };
  /** The table is waiting to hear whether the player will rebuy. */
  deciding?: boolean;
  /** In a seeded bracket. */
  seed?: number;
  /** Out in a shootout's round: the place that all who go out in it will share. */
  tiesFor?: number;
  /** Out in a flight: how many of that flight were out once this entry was. Ties share it. */
  flightOutOrder?: number;
  /** This is the entry that the player took to the final day. */
  finalDay?: true;
  /** Without one, a house bot is the usual one. */
  persona?: Persona;
}

/** Plain data, and stored as it is. */
export interface Entry extends Omit<Entrant, 'seasonPlace' | 'persona'> {
  /**
   * `qualified` has come through a flight, and has no seat until the final day. When the event
   * ends, those still in are `out` too, and keep their chips.
   */
  status: 'playing' | 'qualified' | 'out' | 'disqualified' | 'removed';
  /** As of the last finished hand. */
  stack: Chips;
  /** Kept after the entry is out. */
  table: number | null;
  seat: Seat | null;
  /** How many entries were out once this one was. Ties share it. */
  outOrder: number | null;
  /** Set, with the prize, once it is final. */
  place: number | null;
  prizeCents: Cents;
  seatWon: boolean;
  lastHand: number | null;
  notes: EntryNotes;
}

/** Runs of neighbours with the same key: in a sorted list, the ties. */
export function tiesIn<Item>(entries: readonly Item[], key: (entry: Item) => number): Item[][] {
  const groups: Item[][] = [];
  for (const entry of entries) {
    const group = groups.at(-1);
    if (group?.[0] && key(group[0]) === key(entry)) group.push(entry);
    else groups.push([entry]);
  }
  return groups;
}
