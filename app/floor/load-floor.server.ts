import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { houseMoneyLeft } from '../../club/credits/director-cap';
import { mutedAmong } from '../../db/members/search';
import { PAGE_SIZE } from '../../db/paging';
import { readFeed } from '../../db/tournaments/feed';
import { listUnseated, type FlightEntry } from '../../db/tournaments/flights';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { readStandings, type Standing } from '../../db/tournaments/standings';
import { readRules } from '../../db/tournaments/terms';
import { listWaiters } from '../../db/waiting/places';
import { hasWaitingList } from '../../engine/event/waiting';
import { sumOf } from '../../engine/prizes/apportion';
import type { Structure } from '../../engine/structures/structure';
import type { FeedItem } from '../../engine/tournament/feed';
import type { PlayerRef } from '../../engine/tournament/player';
import type { FloorTable, Summary } from '../../engine/tournament/views/summary-view';
import type { Cents, Chips } from '../../engine/units';
import { requireStaff } from '../http/access/guards.server';
import { pageNumber, parseQuery, searchText } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { qualifyingDay } from '../tournaments/listing-words';
import { askHost } from './in-play.server';
import { troubleOf } from './trouble';

export interface FloorPage {
  event: Listing;
  summary: Summary | null;
  trouble: string | null;
  /** In play: what any level's blinds follow from. */
  blinds: { structure: Structure; chipsInPlay: Chips } | null;
  /** What the viewer may still commit of the house's money, or null for no limit. */
  houseLeftCents: Cents | null;
  /** One page: of the tables in play, and before the start of the players. */
  tables: FloorTable[];
  players: Standing[];
  /** Once flights have started: the first of the qualifiers and of those who wait for a later one. */
  unseated: FlightEntry[];
  /** The front of the waiting list. */
  waiters: PlayerRef[];
  paging: { page: number; total: number; pageSize: number };
  search: string;
  mutedIds: string[];
  feed: FeedItem[];
}

const TABLES_TO_A_PAGE = 24;
const FEED_ITEMS = 12;

const query = z.object({ search: searchText, page: pageNumber });

export async function loadFloor(args: LoaderFunctionArgs): Promise<FloorPage> {
  const staff = await requireStaff(args);
  const { db, bus } = args.context;
  const event = await findListing(db.sql, args.params.id ?? '');
  if (!event) throw notFound('tournament');
  const { search, page } = parseQuery(args.request, query);
  const play = await askHost(bus, event);

  const wanted = search.toLowerCase();
  const matching = (play?.tables ?? [])
    .filter(
      ({ players }) => !wanted || players.some(({ name }) => name.toLowerCase().includes(wanted)),
    )
    .sort((a, b) => Number(b.stuck) - Number(a.stuck) || a.number - b.number);
  const tables = matching.slice((page - 1) * TABLES_TO_A_PAGE, page * TABLES_TO_A_PAGE);

  const waiting = event.status === 'registering';
  const cursor = search ? null : (page - 1) * PAGE_SIZE;
  const players = waiting ? (await readStandings(db.sql, event.id, { search, cursor })).rows : [];
  const seatedIds = tables.flatMap((table) => table.players.map(({ playerId }) => playerId));

  return {
    event,
    summary: play?.summary ?? null,
    trouble: troubleOf(event, play),
    blinds: play && {
      structure: (await readRules(db.sql, event.id)).structure,
      chipsInPlay: sumOf(play.tables.flatMap(({ players }) => players.map(({ stack }) => stack))),
    },
    houseLeftCents: await houseMoneyLeft(db.sql, staff),
    tables,
    players,
    unseated: qualifyingDay(event)
      ? await listUnseated(db.sql, event.id, { ahead: true, search, limit: PAGE_SIZE })
      : [],
    waiters: hasWaitingList(event) ? await listWaiters(db.sql, event.id, PAGE_SIZE) : [],
    paging: waiting
      ? { page, total: search ? players.length : event.entries, pageSize: PAGE_SIZE }
      : { page, total: matching.length, pageSize: TABLES_TO_A_PAGE },
    search,
    mutedIds: await mutedAmong(db.sql, seatedIds),
    feed: (await readFeed(db.sql, event.id, { limit: FEED_ITEMS })).rows,
  };
}
