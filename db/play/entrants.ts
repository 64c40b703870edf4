import type { Entrant } from '../../engine/tournament/entry';
import type { Sql } from '../pool';

export type WaitingEntrant = Omit<Entrant, 'seasonPlace'> & { tournamentId: string };

/** The paid entries that no host has yet stored a seat for, earliest first. */
export async function findEntrants(
  sql: Sql,
  tournamentIds: readonly string[],
): Promise<WaitingEntrant[]> {
  return sql<WaitingEntrant[]>`
    select e.id, e.tournament_id, e.user_id as player_id, e.entry_order as "order",
      p.display_name as name, p.is_bot as bot, e.by_token, e.flight,
      case when e.bot_level is not null
        then json_build_object('level', e.bot_level, 'style', e.bot_style) end as persona
    from public.tournament_entries e
    join public.profiles p on p.id = e.user_id
    where e.tournament_id = any (${tournamentIds as string[]}::uuid[]) and e.status = 'waiting'
    order by e.entry_order`;
}

/** Holds registration still until the transaction ends. `for update` would block inserts too. */
export async function stopEntries(tx: Sql, tournamentId: string): Promise<void> {
  await tx`select from public.tournaments where id = ${tournamentId} for no key update`;
}

/** For a seeded bracket. Members who are level on all of a season's tie-breaks share a place. */
export async function readSeasonPlaces(sql: Sql, seasonId: string): Promise<Map<string, number>> {
  const rows = await sql<{ userId: string; place: number }[]>`
    select user_id, rank() over (order by points desc, wins desc, best_result desc) as place
    from private.season_standings where season_id = ${seasonId}`;
  return new Map(rows.map(({ userId, place }) => [userId, place]));
}
