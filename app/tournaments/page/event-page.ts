import type { Page } from '../../../db/paging';
import type { EventPoints } from '../../../db/seasons/event-points';
import type { SeasonMark } from '../../../db/seasons/events';
import type { TournamentDetails } from '../../../db/tournaments/details';
import type { FlightCount, FlightEntry } from '../../../db/tournaments/flights';
import type { RoundTable } from '../../../db/tournaments/rounds';
import type { TableListing } from '../../../db/tournaments/seats';
import type { Standing } from '../../../db/tournaments/standings';
import type { WaitingLine } from '../../../db/waiting/places';
import type { ExpectedField } from '../../../engine/prizes/expected-field';
import { tiersOf, type Tier } from '../../../engine/prizes/tiers';
import type { FeedItem } from '../../../engine/tournament/feed';
import type { Cents } from '../../../engine/units';
import type { PodiumView } from '../results/podium-view';

export const TABS = [
  'players',
  'tables',
  'prizes',
  'structure',
  'feed',
  'chat',
  'satellites',
] as const;
export type TabName = (typeof TABS)[number];

/** From this size on, reading the field is worth doing once for all who ask. */
export const LARGE_FIELD = 500;
export const SHARED_STANDINGS_MS = 5000;

/** For how long one read of a field of this size serves everybody. */
export function sharedForMs(entries: number): number {
  return entries >= LARGE_FIELD ? SHARED_STANDINGS_MS : 0;
}

export const STANDINGS_PER_PAGE = 25;

/** A large field's ladder has thousands of places, and only a few dozen tiers. */
export type EventDetails = Omit<TournamentDetails, 'ladder'> & { tiers: Tier[] };

/** What a field that has not yet entered would play for. */
export type ExpectedPrizes = ExpectedField & {
  poolCents: Cents;
  tiers: Tier[];
  recordedOnly: boolean;
  /** What is played for besides `poolCents`. */
  extras: ('bounties' | 'rebuys' | 'add-ons')[];
};

export type TabContent =
  | { name: 'players'; standings: Page<Standing>; search: string; page: number }
  | { name: 'tables'; tables: Page<TableListing> }
  | { name: 'feed'; feed: Page<FeedItem>; latest: boolean }
  | { name: 'prizes' | 'structure' | 'chat' | 'satellites' };

/** A round with more tables is not drawn. */
export const ROUND_TABLES_SHOWN = 32;

export interface EventPage {
  event: EventDetails;
  /** Each is empty unless the event has that format. */
  roundTables: RoundTable[];
  flights: { counts: FlightCount[]; leaders: FlightEntry[] };
  tab: TabContent;
  latestFeed: FeedItem[];
  /** The viewer's entries, best first. */
  ownEntries: Standing[];
  /** The event is cancelled, and the season's ticket that paid for the viewer's entry ends with it. */
  lostTicket: boolean;
  /** How many of the viewer's tickets would pay for this event. */
  tickets: number;
  /** A ticket that the viewer won in this satellite is still in their wallet. */
  holdsWonTicket: boolean;
  seasons: SeasonMark[];
  /** What the players on show scored, in the first season that counts the event. */
  points: { season: string; scored: EventPoints[] } | null;
  podium: PodiumView | null;
  /** What a link to it previews with. */
  picturePath: string;
  expected: ExpectedPrizes | null;
  featuredTable: number | null;
  /** The waiting list, while the event has a limit and takes entries. */
  line: WaitingLine | null;
}

/** How many of the feed's items the side of the page shows. */
export const LATEST_FEED_ITEMS = 8;

export function tablePath(tournamentId: string, table: number): string {
  return `/tournaments/${tournamentId}/tables/${table}`;
}

export function withTiers({ ladder, ...event }: TournamentDetails): EventDetails {
  return { ...event, tiers: tiersOf(ladder) };
}
