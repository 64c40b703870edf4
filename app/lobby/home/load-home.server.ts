import { findFeaturedTable } from '../../../db/broadcast/featured';
import { listTickets } from '../../../db/credits/tickets';
import {
  findLastWin,
  findNextFor,
  listFeatured,
  listPastEntries,
  readEntrants,
} from '../../../db/lobby/highlights';
import type { Sql } from '../../../db/pool';
import { countPlayers, readWholeLeaderboard } from '../../../db/seasons/leaderboard';
import { listSeasons } from '../../../db/seasons/season';
import { findTournament } from '../../../db/tournaments/details';
import type { Listing } from '../../../db/tournaments/listing';
import { listTables } from '../../../db/tournaments/seats';
import { MINUTE_MS } from '../../../engine/units';
import type { RequestContext } from '../../http/context';
import { hasPlace, isBeingDealt, ticketsFor } from '../../tournaments/listing-words';
import { sharedForMs, withTiers } from '../../tournaments/page/event-page';
import type { Home, LiveTable, NextEvent, SeasonRace } from './home';

const FACES_SHOWN = 6;
const LEADERS_SHOWN = 5;

/** `listed` is the lobby's first page, which begins with the events in play. */
export async function loadHome(
  context: RequestContext,
  viewerId: string | null,
  listed: Listing[],
): Promise<Home> {
  const { sql } = context.db;
  const [{ welcome, houseNotes }, next, featured, live, race, lastWin] = await Promise.all([
    context.club(),
    loadNext(context, viewerId),
    listFeatured(sql, viewerId),
    loadLiveTable(sql, listed),
    loadRace(context, viewerId),
    findLastWin(sql),
  ]);
  return { welcome, houseNotes, next, featured, live, race, lastWin };
}

async function loadNext(
  context: RequestContext,
  viewerId: string | null,
): Promise<NextEvent | null> {
  const { sql } = context.db;
  const id = await findNextFor(sql, viewerId);
  const event = id && (await findTournament(sql, id, viewerId));
  if (!event) return null;
  const mayEnter = viewerId !== null && !hasPlace(event);
  return {
    event: withTiers(event),
    entrants: await context.sharedRead(`entrants ${event.id}`, sharedForMs(event.entries), () =>
      readEntrants(sql, event.id, FACES_SHOWN),
    ),
    tickets: mayEnter ? ticketsFor(event, await listTickets(sql, viewerId)) : 0,
    pastEntries: mayEnter && event.mine ? await listPastEntries(sql, event.id, viewerId) : [],
  };
}

/** Of a featured event if one is being dealt, and otherwise of the one with most to play for. */
async function loadLiveTable(sql: Sql, listed: Listing[]): Promise<LiveTable | null> {
  const [event] = listed
    .filter(isBeingDealt)
    .sort((a, b) => Number(b.featured) - Number(a.featured) || b.poolCents - a.poolCents);
  const number = event ? await findFeaturedTable(sql, event.id) : null;
  if (!event || number === null) return null;
  const [table] = (
    await listTables(sql, event.id, { cursor: number === 0 ? null : number - 1, limit: 1 })
  ).rows;
  return table ? { event, table } : null;
}

async function loadRace(
  context: RequestContext,
  viewerId: string | null,
): Promise<SeasonRace | null> {
  const { sql } = context.db;
  const seasons = await listSeasons(sql);
  const season =
    seasons.find(({ status }) => status === 'running') ??
    seasons.find(({ status }) => status !== 'coming') ??
    seasons[0];
  if (!season) return null;
  const { id, name, status } = season;
  const players = await context.sharedRead(`season size ${id}`, MINUTE_MS, () =>
    countPlayers(sql, id),
  );
  const all = await context.sharedRead(`season leaders ${id}`, sharedForMs(players), () =>
    readWholeLeaderboard(sql, season),
  );
  const rows = all.filter(({ row, playerId }) => row <= LEADERS_SHOWN || playerId === viewerId);
  return { season: { id, name, status }, rows };
}
