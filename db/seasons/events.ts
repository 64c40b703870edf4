import type { TournamentStatus, TournamentType } from '../../engine/event/kinds';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { isId } from '../text';
import { CHOSEN, COUNTS, IN_DATES, STARTS } from './counting';

/** A closed season keeps the one that it scored the event with. */
const MULTIPLIER = `coalesce((
  select multiplier from private.season_results where season_id = s.id and tournament_id = t.id limit 1
  ), t.points_multiplier)::float8`;

export interface SeasonEvent {
  id: string;
  name: string;
  edition: number | null;
  type: TournamentType;
  status: TournamentStatus;
  /** Milliseconds since 1970, or null for a sit-and-go that has not started. */
  startsAt: number | null;
  entries: number;
  multiplier: number;
  counts: boolean;
}

/** Latest first. With `leftOut`, also those in the season's dates that could be made to count. */
export async function listSeasonEvents(
  sql: Sql,
  seasonId: string,
  query: PageRequest & { leftOut?: boolean } = {},
): Promise<Page<SeasonEvent>> {
  const { cursor, limit } = pageBounds(query);
  const rows = await sql<(Omit<SeasonEvent, 'startsAt'> & { startsAt: Date | null })[]>`
    select t.id, t.name, t.edition, t.type, t.status,
      coalesce(t.starts_at, t.started_at) as starts_at,
      t.current_players as entries, ${sql.unsafe(MULTIPLIER)} as multiplier,
      ${sql.unsafe(COUNTS)} as counts
    from private.seasons s, tournaments t
    where s.id = ${seasonId} and ${sql.unsafe(query.leftOut ? IN_DATES : COUNTS)}
    order by ${sql.unsafe(STARTS)} desc, t.id offset ${cursor ?? 0} limit ${limit + 1}`;
  const events = rows.map((row) => ({ ...row, startsAt: row.startsAt?.getTime() ?? null }));
  return toPage(events, limit, () => (cursor ?? 0) + limit);
}

/** What an event is to a season. */
export interface SeasonMark {
  id: string;
  name: string;
  isFinal: boolean;
  /** The entries that it must reach to count, if it has not yet. */
  needsEntries: number | null;
  multiplier: number;
}

export async function listSeasonMarks(sql: Sql, tournamentId: string): Promise<SeasonMark[]> {
  const rows = await sql<SeasonMark[]>`
    select s.id, s.name, s.final_id is not distinct from t.id as is_final,
      ${sql.unsafe(MULTIPLIER)} as multiplier,
      case when t.current_players < s.min_entries and s.min_entries > t.min_players
        and ${sql.unsafe(CHOSEN)} is null then s.min_entries end as needs_entries
    from private.seasons s, tournaments t
    where t.id = ${tournamentId} and (s.final_id = t.id or ${sql.unsafe(COUNTS)})
    order by s.starts_at, s.created_at`;
  return [...rows];
}

/** False unless the event is within the season's dates. */
export async function storeChoice(
  tx: Sql,
  seasonId: string,
  tournamentId: string,
  counts: boolean,
): Promise<boolean> {
  if (!isId(tournamentId)) return false;
  const chosen = await tx`
    insert into private.season_choices (season_id, tournament_id, counts)
    select s.id, t.id, ${counts} from private.seasons s, tournaments t
    where s.id = ${seasonId} and t.id = ${tournamentId} and ${tx.unsafe(IN_DATES)}
    on conflict (season_id, tournament_id) do update set counts = excluded.counts`;
  return chosen.count > 0;
}

export async function storeMultiplier(
  tx: Sql,
  tournamentId: string,
  multiplier: number,
): Promise<void> {
  await tx`update tournaments set points_multiplier = ${multiplier} where id = ${tournamentId}`;
}
