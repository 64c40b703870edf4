/** What an entry pays, and gets back. */
import { randomUUID } from 'node:crypto';
import { markUnspent } from '../../db/credits/tickets';
import { insertEntries, readEntryPayments } from '../../db/entries/entries';
import type { Listing } from '../../db/tournaments/listing';
import { MAX_ENTRIES } from '../../engine/event/values';
import { sumOf } from '../../engine/prizes/apportion';
import { paidIntoPool } from '../../engine/prizes/plan';
import { announceEntry } from '../../live/announce';
import { moveCredits, type Work } from '../command';

export interface Payer {
  userId: string;
  from: 'wallet' | 'tickets' | 'bots';
  ticketId?: string;
}

export function freePlaces(event: Listing): number {
  return (event.maxPlayers ?? MAX_ENTRIES) - event.entries;
}

/** Writes and pays for entries that have passed every check, and returns their ids. */
export async function enrol(
  work: Work,
  event: Listing,
  payers: Payer[],
  { byToken = false, flight = null }: { byToken?: boolean; flight?: number | null } = {},
): Promise<string[]> {
  const { id: tournamentId, buyInCents, bounty, feeCents } = event;
  const entries = payers.map((payer) => ({ ...payer, entryId: randomUUID() }));
  await insertEntries(work.tx, tournamentId, entries, { byToken, flight });
  const paidTo = { pool: paidIntoPool(event, 1), bounties: bounty.cents, fees: feeCents };
  await moveCredits(
    work,
    (event.recordedOnly ? [] : entries).map(({ from, ...entry }) => ({
      ...entry,
      cause: `entry:${entry.entryId}`,
      kind: 'entry',
      tournamentId,
      postings: { [from]: -(buyInCents + feeCents), ...paidTo },
    })),
  );
  announceEntry(work.bus, tournamentId);
  return entries.map(({ entryId }) => entryId);
}

/**
 * Reverses the entry's payment and those for the chips that it was sold, so a ticket comes back as
 * that ticket and a bot's to the house.
 */
export async function refundEntry(
  work: Work,
  entry: { entryId: string; userId: string; tournamentId: string },
): Promise<void> {
  const paid = await readEntryPayments(work.tx, entry.entryId);
  const ticketId = paid.find((row) => row.account === 'tickets')?.ticketId ?? undefined;
  const postings = Object.fromEntries(paid.map(({ account, cents }) => [account, -cents]));
  await moveCredits(work, [
    { ...entry, cause: `refund:${entry.entryId}`, kind: 'refund', ticketId, postings },
  ]);
  if (ticketId) await markUnspent(work.tx, ticketId);
}

/** For an entry whose bounty has been won. The rest comes back in credits, also of a ticket. */
export async function refundLessBounty(
  work: Work,
  entry: { entryId: string; userId: string; tournamentId: string },
  to: 'wallet' | 'bots',
): Promise<void> {
  const paid = await readEntryPayments(work.tx, entry.entryId);
  const back = paid.filter(({ account }) => account === 'pool' || account === 'fees');
  const postings = {
    ...Object.fromEntries(back.map(({ account, cents }) => [account, -cents])),
    [to]: sumOf(back.map(({ cents }) => cents)),
  };
  await moveCredits(work, [
    { ...entry, cause: `refund:${entry.entryId}`, kind: 'refund', postings },
  ]);
}
