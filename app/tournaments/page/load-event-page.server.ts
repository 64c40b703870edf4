import { z } from 'zod';
import { listTickets } from '../../../db/credits/tickets';
import { listTicketEntries } from '../../../db/entries/entries';
import type { Viewer } from '../../../db/members/sessions';
import { listSeasonMarks } from '../../../db/seasons/events';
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
import { tiersOf } from '../../../engine/prizes/tiers';
import type { RouteArgs } from '../../http/access/guards.server';
import { pageCursor, pageNumber, parseQuery, searchText } from '../../http/params.server';
import { notFound } from '../../http/refuse-page';
import { ticketsFor } from '../listing-words';
import {
  LATEST_FEED_ITEMS,
  ROUND_TABLES_SHOWN,
  STANDINGS_PER_PAGE,
  TABS,
  type EventPage,
  type TabContent,
} from './event-page';

const TABLES_PER_PAGE = 12;
const LEADERS_SHOWN = 10;
/** From this size on, ranking the field is worth doing once for all who ask. */
const LARGE_FIELD = 500;
const SHARED_STANDINGS_MS = 5000;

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
  const { ladder, ...event } = details;

  const [tab, latestFeed, ownEntries, tickets, seasons] = await Promise.all([
    loadTab(args, event),
    readFeed(sql, id, { limit: LATEST_FEED_ITEMS }),
    viewer && event.mine ? loadOwnEntries(args, event, viewer) : [],
    viewer && (event.registrationOpen || event.target) ? listTickets(sql, viewer.id) : [],
    listSeasonMarks(sql, id),
  ]);
  const byTicket =
    event.status === 'cancelled' && event.mine ? await listTicketEntries(sql, id) : [];
  return {
    event: { ...event, tiers: tiersOf(ladder) },
    roundTables: event.round
      ? await args.context.sharedRead(
          JSON.stringify(['rounds', id, event.status, event.round.number]),
          event.entries >= LARGE_FIELD ? SHARED_STANDINGS_MS : 0,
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
    line:
      event.registrationOpen && event.maxPlayers !== null && event.mine === null
        ? await readLine(sql, id, viewer?.id ?? null)
        : null,
  };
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
        event.entries >= LARGE_FIELD ? SHARED_STANDINGS_MS : 0,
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
