import { z } from 'zod';
import { findFeaturedTable } from '../../../db/broadcast/featured';
import { listTickets } from '../../../db/credits/tickets';
import { listTicketEntries } from '../../../db/entries/entries';
import type { Viewer } from '../../../db/members/sessions';
import type { Sql } from '../../../db/pool';
import { listEventPoints } from '../../../db/seasons/event-points';
import { listSeasonMarks, type SeasonMark } from '../../../db/seasons/events';
import { findTournament } from '../../../db/tournaments/details';
import { readFeed } from '../../../db/tournaments/feed';
import { countFlights, listUnseated } from '../../../db/tournaments/flights';
import type { Listing } from '../../../db/tournaments/listing';
import { listRoundTables } from '../../../db/tournaments/rounds';
import { listTables } from '../../../db/tournaments/seats';
import {
  readEntriesOf,
  readRanking,
  readStandings,
  type Standing,
} from '../../../db/tournaments/standings';
import { readLine } from '../../../db/waiting/places';
import type { RouteArgs } from '../../http/access/guards.server';
import { pageCursor, pageNumber, parseQuery, searchText } from '../../http/params.server';
import { notFound } from '../../http/refuse-page';
import { picturePath } from '../../share/poster';
import { isBeingDealt, ticketsFor } from '../listing-words';
import { loadPodium } from '../results/load-podium.server';
import {
  LARGE_FIELD,
  LATEST_FEED_ITEMS,
  ROUND_TABLES_SHOWN,
  SHARED_STANDINGS_MS,
  sharedForMs,
  STANDINGS_PER_PAGE,
  TABS,
  withTiers,
  type EventPage,
  type TabContent,
} from './event-page';
import { loadExpectedPrizes } from './expected-prizes.server';

const TABLES_PER_PAGE = 12;
const LEADERS_SHOWN = 10;

const querySchema = z.object({
  tab: z.enum(TABS).catch('players'),
  q: searchText,
  page: pageNumber,
  cursor: pageCursor,
});

export async function loadEventPage(
  args: RouteArgs,
  id: string,
  viewer: Viewer | null,
): Promise<EventPage> {
  const { sql } = args.context.db;
  const details = await findTournament(sql, id, viewer?.id);
  if (!details) throw notFound('tournament');
  const event = withTiers(details);

  const [tab, latestFeed, ownEntries, tickets, seasons] = await Promise.all([
    loadTab(args, event),
    readFeed(sql, id, { limit: LATEST_FEED_ITEMS }),
    viewer && event.mine ? loadOwnEntries(args, event, viewer) : [],
    viewer && (event.registrationOpen || event.target) ? listTickets(sql, viewer.id) : [],
    listSeasonMarks(sql, id),
  ]);
  const byTicket =
    event.status === 'cancelled' && event.mine ? await listTicketEntries(sql, id) : [];
  const podium = await args.context.sharedRead(
    JSON.stringify(['podium', id, event.status, event.endedAt]),
    sharedForMs(event.entries),
    () => loadPodium(sql, event),
  );
  return {
    event,
    roundTables: event.round
      ? await args.context.sharedRead(
          JSON.stringify(['rounds', id, event.status, event.round.number]),
          sharedForMs(event.entries),
          () => listRoundTables(sql, id, ROUND_TABLES_SHOWN),
        )
      : [],
    flights: {
      counts: event.days ? await countFlights(sql, id) : [],
      leaders: event.days ? await listUnseated(sql, id, { limit: LEADERS_SHOWN }) : [],
    },
    tab,
    latestFeed: latestFeed.rows,
    ownEntries,
    lostTicket: byTicket.some(
      ({ entryId, ofSeason }) => ofSeason && ownEntries.some((own) => own.entryId === entryId),
    ),
    tickets: ticketsFor(event, tickets),
    holdsWonTicket: tickets.some(({ wonIn }) => wonIn?.id === id),
    seasons,
    points: await loadPoints(sql, event, seasons, tab),
    podium,
    picturePath: picturePath(await args.context.club(), event, podium),
    expected: await loadExpectedPrizes(args.context, event),
    featuredTable: isBeingDealt(event) ? await findFeaturedTable(sql, id) : null,
    line:
      event.registrationOpen && event.maxPlayers !== null && event.mine === null
        ? await readLine(sql, id, viewer?.id ?? null)
        : null,
  };
}

async function loadPoints(
  sql: Sql,
  event: Listing,
  seasons: SeasonMark[],
  tab: TabContent,
): Promise<EventPage['points']> {
  const season = seasons.find(({ isFinal }) => !isFinal);
  if (!season || event.status !== 'completed' || tab.name !== 'players') return null;
  const playerIds = tab.standings.rows.map(({ playerId }) => playerId);
  const scored = await listEventPoints(
    sql,
    { seasonId: season.id, tournamentId: event.id },
    playerIds,
  );
  return scored.length > 0 ? { season: season.name, scored } : null;
}

async function loadOwnEntries(
  { context }: RouteArgs,
  event: Listing,
  viewer: Viewer,
): Promise<Standing[]> {
  const { sql } = context.db;
  if (event.entries < LARGE_FIELD) return readEntriesOf(sql, event.id, viewer.id);
  const ranking = await context.sharedRead(
    JSON.stringify(['ranking', event.id, event.status]),
    SHARED_STANDINGS_MS,
    () => readRanking(sql, event.id),
  );
  return readEntriesOf(sql, event.id, viewer.id, ranking);
}

async function loadTab({ request, context }: RouteArgs, event: Listing): Promise<TabContent> {
  const { tab: name, q: search, page, cursor } = parseQuery(request, querySchema);
  const { sql } = context.db;
  switch (name) {
    case 'players': {
      const from = search ? cursor : (page - 1) * STANDINGS_PER_PAGE;
      const standings = await context.sharedRead(
        JSON.stringify(['standings', event.id, event.status, from, search]),
        sharedForMs(event.entries),
        () => readStandings(sql, event.id, { search, cursor: from, limit: STANDINGS_PER_PAGE }),
      );
      return { name, standings, search, page };
    }
    case 'tables':
      return { name, tables: await listTables(sql, event.id, { cursor, limit: TABLES_PER_PAGE }) };
    case 'feed':
      return { name, feed: await readFeed(sql, event.id, { cursor }), latest: cursor === null };
    default:
      return { name };
  }
}
