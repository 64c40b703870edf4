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

/** The part of a guarantee that begins at this amount. */
export interface GuaranteePart {
  aboveCents: Cents;
}

/** Bots' entries are neither. */
export type Purpose = GuestStake | GuaranteePart;

export async function insertCommitment(
  tx: Sql,
  directorId: string,
  tournamentId: string,
  cents: Cents,
  { entryId, purchaseId, aboveCents }: Partial<GuestStake & GuaranteePart> = {},
): Promise<void> {
  await tx`
    insert into private.house_commitments
      (director_id, tournament_id, amount, entry_id, purchase_id, above)
    values (${directorId}, ${tournamentId}, ${fromCents(cents)}, ${entryId ?? null},
      ${purchaseId ?? null}, ${aboveCents === undefined ? null : fromCents(aboveCents)})`;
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

/**
 * Cuts off whatever part of the event's guarantee lies above `guaranteeCents`. A director who also took on
 * its overlay is left with no more than the whole of it. What stays keeps its date.
 */
export async function trimGuaranteeParts(
  tx: Sql,
  tournamentId: string,
  guaranteeCents: Cents,
): Promise<void> {
  const guarantee = fromCents(guaranteeCents);
  await tx`
    with parts as (
      select id, director_id, greatest(0, least(amount, ${guarantee}::numeric - above)) as below
      from private.house_commitments where tournament_id = ${tournamentId} and above is not null
    ), trimmed as (
      select id, least(below,
        ${guarantee}::numeric - (sum(below) over (partition by director_id order by id) - below)) as kept
      from parts
    ), emptied as (
      delete from private.house_commitments where id in (select id from trimmed where kept <= 0)
    )
    update private.house_commitments c set amount = kept
    from trimmed where trimmed.id = c.id and kept > 0`;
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
