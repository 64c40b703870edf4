import type { Game } from '../../event/kinds';
import type { Ladder } from '../../prizes/plan';
import type { Level } from '../../structures/structure';
import type { Cents, Chips, Seat } from '../../units';
import type { Deed } from '../in-person/night';
import type { PlayerRef } from '../player';

/** An in-person event as the director, the TV and the players see it. None of it is secret. */
export interface NightView {
  /** An act names the revision that its sender saw. */
  revision: number;
  /** Until then the seats are drawn, and the clock waits for the director. */
  started: boolean;
  /** The prices and prizes are figures only, and no credits move. */
  recordedOnly: boolean;
  /** In the order of entry. */
  entries: NightEntry[];
  /** The open tables. */
  tables: number[];
  due: SeatingDue | null;
  /** Each player's latest move, oldest first. `at` is in play time. */
  calls: { entryId: string; at: number }[];
  /** Those that stand and can be undone, oldest first. */
  acts: NightAct[];
  /** For the entries so far. */
  ladder: Ladder;
  chipsInPlay: Chips;
  mayDeal: boolean;
  /** What confirming would record, the winner first. Null until play is over. */
  result:
    | {
        entryId: string;
        place: number;
        prizeCents: Cents;
        seatWon: boolean;
        bountiesCents: Cents;
      }[]
    | null;
  /** The levels to come, by which a screen keeps time when it is cut off. */
  ahead: LevelAhead[];
}

export interface NightEntry extends PlayerRef {
  entryId: string;
  /** Both are null once the entry is out. */
  table: number | null;
  seat: Seat | null;
  /** Null while it is in. */
  place: number | null;
  /** The latest count, if there is one. */
  chips: Chips | null;
  rebuys: number;
  addOns: number;
  /** What is on the player's head. */
  bountyCents: Cents;
  mayReEnter: boolean;
}

/** What the tables need next. */
export type SeatingDue =
  | { type: 'balance'; from: number; to: number }
  | { type: 'break-table'; table: number }
  | { type: 'final-table' };

export interface NightAct {
  number: number;
  type: Deed['type'];
  /** The one to whom it was done, and then those who did it. */
  entryIds: string[];
  /** The table that broke, or to which the player moved. */
  table: number | null;
}

export interface LevelAhead {
  /** The break before it, or 0. */
  breakMs: number;
  level: Level;
  /** From its end to the next break. */
  untilBreakMs: number | null;
  game?: Game;
  nextGame?: Game;
}
