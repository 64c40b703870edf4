import type { OwnEntry } from '../../../db/tournaments/own-entry';
import type { Card, HoleCards } from '../../../engine/cards/card';
import type { Format } from '../../../engine/event/kinds';
import type { Cents } from '../../../engine/units';

export interface LastHand {
  number: number;
  board: Card[];
  /** The viewer first, and then whoever else showed. */
  players: { name: string; own: boolean; cards: HoleCards; wonWith: string | null }[];
}

export interface ReEntry {
  flight: number | null;
  costCents: Cents;
  /** The ways that are open to the player, each of which has its own button. */
  payWith: ('ticket' | 'credits')[];
}

/** What the database knows of a player's latest entry, also when no host has the event. */
export interface OwnResult extends OwnEntry {
  entries: number;
  format: Format;
  cancelled: boolean;
  /** Somebody has been disqualified since the finish. */
  corrected: boolean;
  practice: boolean;
  /** In an event with flights, a later one can still be entered. */
  laterFlight: boolean;
  /** Null unless the player was party to a deal. */
  dealShareCents: Cents | null;
  /** What a provisional place waits for: "registration closes". */
  stillOpen: string;
  /** Null when the player may not enter again. */
  reEntry: ReEntry | null;
  lastHandSeen: LastHand | null;
}

export interface TableTournament {
  id: string;
  name: string;
  started: boolean;
  ended: boolean;
  practice?: boolean;
}
