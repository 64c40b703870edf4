import type { OwnPoints } from '../../../db/seasons/own-points';
import type { NextEvent } from '../../../db/tournaments/next-like';
import type { OwnEntry } from '../../../db/tournaments/own-entry';
import type { Format } from '../../../engine/event/kinds';
import type { Cents } from '../../../engine/units';
import type { LastHand } from '../last-hand/last-hand';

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
  /** There would be a last hand to show, but for the archive. */
  lastHandArchived: boolean;
  /** What the place is worth in each season that counts the event. */
  points: OwnPoints[];
  /** The event most like this one that the player could enter, once they are out. */
  next: NextEvent | null;
}

export interface TableTournament {
  id: string;
  name: string;
  started: boolean;
  ended: boolean;
  practice?: boolean;
}
