import type { TournamentStatus } from '../../engine/event/kinds';
import type { Sql } from '../pool';
import { COUNTS } from './counting';
import { ranked, type SeasonStanding } from './leaderboard';
import type { Season } from './season';

export function listQualified(sql: Sql, season: Season): Promise<SeasonStanding[]> {
  return sql<
    SeasonStanding[]
  >`select * from ${ranked(sql, season)} r where qualified order by r.row`;
}

export async function countGuests(sql: Sql, seasonId: string): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*) from private.season_standings g join profiles p on p.id = g.user_id
    where g.season_id = ${seasonId} and p.status = 'guest'`;
  return row?.count ?? 0;
}

/** The status of each event that counts and is not complete. */
export async function listUnfinished(sql: Sql, seasonId: string): Promise<TournamentStatus[]> {
  const events = await sql<{ status: TournamentStatus }[]>`
    select t.status from private.seasons s, tournaments t
    where s.id = ${seasonId} and t.status <> 'completed' and ${sql.unsafe(COUNTS)}`;
  return events.map(({ status }) => status);
}

/** Fixes every place. */
export async function archiveSeason(tx: Sql, season: Season): Promise<void> {
  await tx`
    update private.season_standings g set place = r.place, qualified = r.qualified
    from ${ranked(tx, season)} r where g.season_id = ${season.id} and g.user_id = r.player_id`;
  // What is left is of members who had closed their accounts.
  await tx`delete from private.season_standings where season_id = ${season.id} and place is null`;
  await tx`update private.seasons set closed_at = now() where id = ${season.id}`;
}
