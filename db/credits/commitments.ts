/** The house money that directors have put at stake. */
import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';

/** A guest's entry, or chips for it, which the house paid for. */
export interface GuestStake {
  entryId: string;
  purchaseId?: number;
}

export async function insertCommitment(
  tx: Sql,
  directorId: string,
  tournamentId: string,
  cents: Cents,
  stake?: GuestStake,
): Promise<void> {
  await tx`
    insert into private.house_commitments (director_id, tournament_id, amount, entry_id, purchase_id)
    values (${directorId}, ${tournamentId}, ${fromCents(cents)}, ${stake?.entryId ?? null},
      ${stake?.purchaseId ?? null})`;
}

/** In the last seven days, less what was for an event that was called off before its start. */
export async function readCommitted(sql: Sql, directorId: string): Promise<Cents> {
  const [row] = await sql<{ total: string }[]>`
    select coalesce(sum(c.amount), 0) as total
    from private.house_commitments c join tournaments t on t.id = c.tournament_id
    where c.director_id = ${directorId} and c.created_at > now() - interval '7 days'
      and not (t.status = 'cancelled' and t.started_at is null)`;
  return toCents(must(row).total);
}

/** What they have committed to this event at any time, apart from guests' stakes. */
export async function readCommittedTo(
  sql: Sql,
  directorId: string,
  tournamentId: string,
): Promise<Cents> {
  const [row] = await sql<{ total: string }[]>`
    select coalesce(sum(amount), 0) as total from private.house_commitments
    where director_id = ${directorId} and tournament_id = ${tournamentId} and entry_id is null`;
  return toCents(must(row).total);
}

/** Guests' stakes stay. */
export async function deleteCommitments(
  tx: Sql,
  directorId: string,
  tournamentId: string,
): Promise<void> {
  await tx`
    delete from private.house_commitments
    where director_id = ${directorId} and tournament_id = ${tournamentId} and entry_id is null`;
}

/** Frees the cap of whoever recorded it. With no purchase named, the entry's chips go with it. */
export async function deleteGuestStake(
  tx: Sql,
  { entryId, purchaseId }: GuestStake,
): Promise<void> {
  await tx`
    delete from private.house_commitments
    where entry_id = ${entryId} ${purchaseId ? tx`and purchase_id = ${purchaseId}` : tx``}`;
}
