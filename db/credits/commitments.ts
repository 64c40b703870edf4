/** The house money that directors have put at stake. */
import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';

export async function insertCommitment(
  tx: Sql,
  directorId: string,
  tournamentId: string,
  cents: Cents,
): Promise<void> {
  await tx`
    insert into private.house_commitments (director_id, tournament_id, amount)
    values (${directorId}, ${tournamentId}, ${fromCents(cents)})`;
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

/** What they have committed to this event, at any time. */
export async function readCommittedTo(
  sql: Sql,
  directorId: string,
  tournamentId: string,
): Promise<Cents> {
  const [row] = await sql<{ total: string }[]>`
    select coalesce(sum(amount), 0) as total from private.house_commitments
    where director_id = ${directorId} and tournament_id = ${tournamentId}`;
  return toCents(must(row).total);
}

export async function deleteCommitments(
  tx: Sql,
  directorId: string,
  tournamentId: string,
): Promise<void> {
  await tx`
    delete from private.house_commitments
    where director_id = ${directorId} and tournament_id = ${tournamentId}`;
}
