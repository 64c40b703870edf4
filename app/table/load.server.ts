import type { LoaderFunctionArgs } from '@remix-run/node';
import { listTickets, type Ticket } from '../../db/credits/tickets';
import { findDeal } from '../../db/deals/agreed';
import { listHands } from '../../db/hands/read';
import { listDisqualified } from '../../db/integrity/corrections';
import { listOwnPoints } from '../../db/seasons/own-points';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { findNextLike } from '../../db/tournaments/next-like';
import { readOwnEntry } from '../../db/tournaments/own-entry';
import { costOf } from '../../engine/event/cost';
import { flightsOf } from '../../engine/event/flights';
import type { RequestContext } from '../http/context';
import { requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { hasEnded, isFull, stillOpen, ticketsFor } from '../tournaments/listing-words';
import type { OwnResult, ReEntry, TableTournament } from './finish/own-result';
import { lastHandOf } from './last-hand/last-hand';

export async function requireListing(
  { context, params }: LoaderFunctionArgs,
  viewerId: string | null,
): Promise<Listing> {
  const listing = await findListing(context.db.sql, requireId(params.id, 'tournament'), viewerId);
  if (!listing) throw notFound('tournament');
  return listing;
}

export function forTable({ id, name, status, endedAt, practice }: Listing): TableTournament {
  const ended = endedAt !== null || status === 'cancelled';
  return { id, name, started: status !== 'registering', ended, practice };
}

function reEntryTerms(listing: Listing, tickets: Ticket[], flight: number | null): ReEntry | null {
  const payWith: ReEntry['payWith'] = [];
  if (ticketsFor(listing, tickets) > 0) payWith.push('ticket');
  if (!listing.ticketsOnly) payWith.push('credits');
  return payWith.length > 0 ? { flight, costCents: costOf(listing), payWith } : null;
}

export async function loadStanding(
  { db, sealer }: Pick<RequestContext, 'db' | 'sealer'>,
  listing: Listing,
  playerId: string,
): Promise<OwnResult | null> {
  const entry = await readOwnEntry(db.sql, listing.id, playerId);
  if (!entry) return null;
  const whose = { tournamentId: listing.id, playerId };
  const out = entry.status === 'out';
  const deal = entry.final ? await findDeal(db.sql, listing.id) : null;
  const share = deal?.shares.find(({ player }) => player.playerId === playerId);
  // A deal that ends the event has no deciding hand.
  const decidedByHand =
    out &&
    !(entry.flight && entry.lastHand === null && entry.place !== 1) &&
    !(share && deal?.playForCents === 0 && listing.bounty.kind !== 'mystery');
  const [last] =
    decidedByHand && !listing.handsArchived
      ? (await listHands(db.sql, sealer, whose, { limit: 1 })).rows
      : [];
  const mayReEnter =
    out &&
    listing.registrationOpen &&
    (entry.flight === null || listing.days?.[entry.flight - 1]?.state === 'late-entry') &&
    entry.attempts <= listing.maxReEntries &&
    listing.entries < (listing.maxPlayers ?? Infinity);
  return {
    ...entry,
    dealShareCents: share?.cents ?? null,
    entries: listing.entries,
    format: listing.format,
    laterFlight:
      entry.status !== 'disqualified' &&
      !isFull(listing) &&
      flightsOf(listing.days ?? []).some(({ state }) => state === 'coming') &&
      !hasEnded(listing),
    cancelled: listing.status === 'cancelled',
    corrected:
      listing.status === 'completed' && (await listDisqualified(db.sql, listing.id)).length > 0,
    practice: listing.practice,
    stillOpen: stillOpen(listing),
    reEntry: mayReEnter
      ? reEntryTerms(listing, await listTickets(db.sql, playerId), entry.flight)
      : null,
    lastHandSeen: last ? lastHandOf(last) : null,
    lastHandArchived: decidedByHand && listing.handsArchived,
    points:
      out && entry.place !== null && listing.status !== 'cancelled'
        ? await listOwnPoints(db.sql, whose, entry.place)
        : [],
    next: out && !listing.practice ? await findNextLike(db.sql, whose) : null,
  };
}
