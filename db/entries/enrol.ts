import { randomUUID } from 'node:crypto';
import { post, type Transfer } from '../credits/ledger';
import type { Sql } from '../pool';
import type { LockedTournament } from '../tournaments/lock';
import { MAX_ENTRIES } from '../tournaments/settings';

export interface Payer {
  userId: string;
  /** The account that pays. */
  from: 'wallet' | 'tickets' | 'bots';
  ticketId?: string;
}

export function freePlaces(event: LockedTournament): number {
  return (event.maxPlayers ?? MAX_ENTRIES) - event.entries;
}

/** Writes and pays for entries that have passed every check, and returns their ids. */
export async function enrol(
  tx: Sql,
  event: LockedTournament,
  entrants: Payer[],
): Promise<string[]> {
  const { id: tournamentId, buyInCents, bountyCents, feeCents } = event;
  const entries = entrants.map((entrant) => ({ ...entrant, entryId: randomUUID() }));
  const userIds = entries.map((entry) => entry.userId);
  const entryIds = entries.map((entry) => entry.entryId);

  // `on conflict` would wait for the host, which writes a re-entrant's registration.
  await tx`
    insert into tournament_registrations (tournament_id, user_id)
    select ${tournamentId}, given.id from unnest(${userIds}::uuid[]) as given (id)
    where not exists (
      select from tournament_registrations
      where tournament_id = ${tournamentId} and user_id = given.id)`;
  await tx`
    insert into tournament_entries (id, tournament_id, user_id, registration_id)
    select given.id, ${tournamentId}, given.user_id, (
      select id from tournament_registrations
      where tournament_id = ${tournamentId} and user_id = given.user_id)
    from unnest(${entryIds}::uuid[], ${userIds}::uuid[]) as given (id, user_id)`;
  await post(
    tx,
    entries.map(({ from, ...entry }): Transfer => ({
      ...entry,
      cause: `entry:${entry.entryId}`,
      kind: 'entry',
      tournamentId,
      postings: {
        [from]: -(buyInCents + feeCents),
        pool: buyInCents - bountyCents,
        bounties: bountyCents,
        fees: feeCents,
      },
    })),
  );
  await changeEntryCount(tx, tournamentId, entries.length);
  return entryIds;
}

export async function changeEntryCount(tx: Sql, tournamentId: string, by: number): Promise<void> {
  await tx`
    update tournaments set
      current_players = current_players + ${by},
      prize_pool = greatest(guaranteed, (buy_in - bounty) * (current_players + ${by}) + purchased)
    where id = ${tournamentId}`;
}
