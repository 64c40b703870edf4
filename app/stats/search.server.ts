import { DateTime } from 'luxon';
import { z } from 'zod';
import { countArchivedEvents, hasUnarchivedEvent } from '../../db/archives/archived';
import { findMember } from '../../db/members/member';
import { listEnteredEvents } from '../../db/stats/figures';
import { listRivals } from '../../db/stats/rivals';
import { ORDERS, RESULTS, searchOwnHands } from '../../db/stats/search';
import { isCatchingUp } from '../../db/stats/uncounted';
import { findListing } from '../../db/tournaments/listing';
import { MAX_CHIPS_IN_PLAY } from '../../engine/event/values';
import { POSITIONS, type Position } from '../../engine/stats/breakdown';
import type { Problems } from '../../engine/outcome';
import { CARDS_PROBLEM, readCardSearch } from '../../engine/stats/card-search';
import type { Chips } from '../../engine/units';
import { lineOf, type HandLine } from '../hands/hand-line';
import type { RequestContext } from '../http/context';
import { wholeField } from '../http/forms/number-fields.server';
import { pageCursor, searchText } from '../http/params.server';

/** How many of the latest events, and of the opponents met most, are offered. */
const CHOICES = 100;

const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const searchQuery = z.object({
  event: lenient(z.guid().toLowerCase()),
  cards: searchText,
  position: lenient(z.enum(POSITIONS)),
  pot: searchText,
  result: lenient(z.enum(RESULTS)),
  opponent: lenient(z.guid().toLowerCase()),
  starred: lenient(z.stringbool()),
  order: lenient(z.enum(ORDERS)),
  cursor: pageCursor,
});

export interface FoundLine extends HandLine {
  eventId: string;
  eventName: string;
  position: Position;
  pot: Chips;
  starred: boolean;
}

export interface SearchPage {
  lines: FoundLine[];
  next: number | null;
  problems: Problems<'cards' | 'pot'>;
  /** `day` is on the club's calendar. */
  events: { id: string; name: string; day: string }[];
  opponents: { id: string; name: string }[];
  catchingUp: boolean;
  /** The member's archived events: those that this search would cover, and all of them. */
  archived: { searched: number; all: number };
  /** They have been in an event whose hands are still in the room. */
  downloadable: boolean;
}

export async function loadSearch(
  { db: { sql }, sealer, club }: RequestContext,
  userId: string,
  { event, opponent, cards, pot, ...query }: z.output<typeof searchQuery>,
): Promise<SearchPage> {
  const patterns = cards ? readCardSearch(cards) : null;
  const minPot = pot ? wholeField(0, MAX_CHIPS_IN_PLAY).safeParse(pot) : null;
  const problems = {
    ...(patterns?.ok === false && { cards: CARDS_PROBLEM }),
    ...(minPot?.success === false && { pot: 'Enter a whole number of chips.' }),
  };
  const search = {
    ...query,
    tournamentId: event,
    opponentId: opponent,
    cards: patterns?.ok ? patterns.patterns : undefined,
    minPot: minPot?.data,
  };
  const [found, events, rivals, catchingUp, all] = await Promise.all([
    Object.keys(problems).length > 0
      ? { rows: [], next: null }
      : searchOwnHands(sql, sealer, userId, search),
    listEnteredEvents(sql, userId, CHOICES),
    listRivals(sql, userId, { limit: CHOICES }),
    isCatchingUp(sql),
    countArchivedEvents(sql, userId),
  ]);
  const searched = all > 0 ? await countArchivedEvents(sql, userId, search) : 0;
  const downloadable = await hasUnarchivedEvent(sql, userId);

  // A link may name one that is not among those offered.
  const opponents = rivals.rows.map(({ opponentId: id, name }) => ({ id, name }));
  if (opponent && !opponents.some(({ id }) => id === opponent)) {
    const member = await findMember(sql, opponent);
    if (member && member.status !== 'pending') opponents.push({ id: member.id, name: member.name });
  }
  if (event && !events.some(({ id }) => id === event)) {
    const listing = await findListing(sql, event);
    if (listing?.startedAt)
      events.push({ id: event, name: listing.name, startedAt: listing.startedAt });
  }
  opponents.sort((a, b) => a.name.localeCompare(b.name, 'en'));

  const lines = found.rows.map(({ hand, eventName, position, pot, starred }) => ({
    ...lineOf(hand),
    ...{ eventId: hand.tournamentId, eventName, position, pot, starred },
  }));
  const { timeZone: zone } = await club();
  const dated = events.map(({ id, name, startedAt }) => ({
    ...{ id, name },
    day: DateTime.fromMillis(startedAt, { zone, locale: 'en' }).toFormat('d MMM yyyy'),
  }));
  return {
    lines,
    next: found.next,
    problems,
    events: dated,
    opponents,
    catchingUp,
    archived: { searched, all },
    downloadable,
  };
}
