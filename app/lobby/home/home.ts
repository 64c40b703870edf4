import type { Entrants, PastEntry, Win } from '../../../db/lobby/highlights';
import type { SeasonStanding } from '../../../db/seasons/leaderboard';
import type { Season } from '../../../db/seasons/season';
import type { Listing } from '../../../db/tournaments/listing';
import type { TableListing } from '../../../db/tournaments/seats';
import type { EventDetails } from '../../tournaments/page/event-page';

export interface NextEvent {
  event: EventDetails;
  entrants: Entrants;
  /** How many of the viewer's tickets would pay for it. */
  tickets: number;
  /** The viewer's, when they are out and may enter again. */
  pastEntries: PastEntry[];
}

export interface LiveTable {
  event: Listing;
  table: TableListing;
}

export interface SeasonRace {
  season: Pick<Season, 'id' | 'name' | 'status'>;
  /** The leaders, and then the viewer if they are further down. */
  rows: SeasonStanding[];
}

/** What the lobby shows around its list, when that is neither filtered nor turned. */
export interface Home {
  welcome: string;
  houseNotes: string;
  next: NextEvent | null;
  featured: Listing[];
  live: LiveTable | null;
  race: SeasonRace | null;
  lastWin: Win | null;
}
