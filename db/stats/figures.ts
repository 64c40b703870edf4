import type { Game } from '../../engine/event/kinds';
import type { Total } from '../../engine/stats/count-batch';
import type { Chips } from '../../engine/units';
import type { Whose } from '../hands/read';
import type { Sql } from '../pool';

/** At most 24 rows for each game, however much the player has played. */
export async function readTotals(sql: Sql, userId: string): Promise<Total[]> {
  const rows = await sql<Total[]>`
    select user_id, game, practice, position, depth, tally
    from private.play_totals where user_id = ${userId}`;
  return [...rows];
}

/** Which hands a set of figures is made from. */
export interface HandSet {
  game: Game;
  practice: boolean;
}

export interface StackPoint {
  /** Of the hand, in its event. */
  number: number;
  /** After it. */
  stack: Chips;
  gain: Chips;
}

export async function readStackLine(
  sql: Sql,
  { tournamentId, playerId }: Whose,
): Promise<StackPoint[]> {
  const rows = await sql<StackPoint[]>`
    select number, stack, gain from private.player_hands
    where user_id = ${playerId} and tournament_id = ${tournamentId} order by number`;
  return [...rows];
}

export interface EnteredEvent {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  startedAt: number;
}

/** Those that have started, but for practice, latest entry first. With a null `limit`, all of them. */
export async function listEnteredEvents(
  sql: Sql,
  userId: string,
  limit: number | null,
): Promise<EnteredEvent[]> {
  const rows = await sql<(Omit<EnteredEvent, 'startedAt'> & { startedAt: Date })[]>`
    select t.id, t.name, t.started_at
    from (select tournament_id, registered_at from tournament_registrations
      where user_id = ${userId} order by registered_at desc) r
    cross join lateral (
      select id, name, started_at from tournaments
      where id = r.tournament_id and started_at is not null and not practice limit 1) t
    order by r.registered_at desc limit ${limit}`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() }));
}
