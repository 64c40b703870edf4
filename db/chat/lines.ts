import type postgres from 'postgres';
import { CHAT_KEPT_DAYS, CHAT_KEPT_LINES } from '../../engine/chat/limits';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

const EXPIRED_PER_SWEEP = 5000;

export interface SaidLine {
  table: number;
  /** The hand that was being played at the table, if any was. */
  hand: number | null;
  playerId: string;
  text: string;
  fromRail: boolean;
}

export interface StoredLine extends SaidLine {
  id: number;
  tournamentId: string;
  eventName: string;
  name: string;
  /** Milliseconds since 1970. */
  at: number;
}

/** In the order given. The lock waits for an account that is being closed, whose lines are left out. */
export async function storeLines(sql: Sql, tournamentId: string, lines: SaidLine[]): Promise<void> {
  const json = JSON.stringify(lines.map((line, nth) => ({ ...line, nth })));
  await sql`
    insert into private.chat_lines (tournament_id, table_number, hand_number, user_id, text, from_rail)
    select ${tournamentId}, said."table", said.hand, p.id, said.text, said."fromRail"
    from json_to_recordset(${json}::text::json) as said (
      nth integer, "table" integer, hand integer, "playerId" uuid, text text, "fromRail" boolean)
    join profiles p on p.id = said."playerId" and p.status <> 'deleted'
    order by said.nth for share of p`;
  const speakerIds = [...new Set(lines.map(({ playerId }) => playerId))];
  await sql`
    delete from private.chat_lines where id = any(array(
      select old.id from unnest(${speakerIds}::uuid[]) as speaker (id), lateral (
        select id from private.chat_lines where user_id = speaker.id and tournament_id = ${tournamentId}
        order by id desc offset ${CHAT_KEPT_LINES}) old))`;
}

export interface ChatQuery extends PageRequest {
  tournamentId: string;
  /** Left out, all of the event's tables. */
  table?: number;
  /** With what spectators said. A player who is still in must not be given that. */
  withRail: boolean;
}

/** Newest first. */
export function readChat(sql: Sql, query: ChatQuery): Promise<Page<StoredLine>> {
  const { tournamentId, table, withRail } = query;
  const chosen = sql`c.tournament_id = ${tournamentId} and (${withRail} or not c.from_rail)
    ${table === undefined ? sql`` : sql`and c.table_number = ${table}`}`;
  return selectLines(sql, chosen, query);
}

/**
 * What these members said, newest first: anywhere, or with `together` only in events that they all
 * entered. What was said from the rail is left out until its event has ended.
 */
export function readChatOf(
  sql: Sql,
  playerIds: string[],
  query: PageRequest & { together?: boolean } = {},
): Promise<Page<StoredLine>> {
  const chosen = sql`c.user_id = any(${playerIds}::uuid[])
    and (not c.from_rail or t.ended_at is not null)
    and (${!query.together} or not exists (
      select from unnest(${playerIds}::uuid[]) as other (id)
      where other.id <> c.user_id and not exists (
        select from tournament_registrations where tournament_id = t.id and user_id = other.id)))`;
  return selectLines(sql, chosen, query);
}

async function selectLines(
  sql: Sql,
  chosen: postgres.Fragment,
  request: PageRequest,
): Promise<Page<StoredLine>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<(Omit<StoredLine, 'at'> & { at: Date })[]>`
    select c.id, c.tournament_id, t.name as event_name, c.table_number as table, c.hand_number as hand,
      c.user_id as player_id, p.display_name as name, c.text, c.from_rail, c.said_at as at
    from private.chat_lines c
    join tournaments t on t.id = c.tournament_id join profiles p on p.id = c.user_id
    where ${chosen} and c.said_at > now() - make_interval(days => ${CHAT_KEPT_DAYS})
      ${cursor === null ? sql`` : sql`and c.id < ${cursor}`}
    order by c.id desc limit ${limit + 1}`;
  const lines = rows.map((row) => ({ ...row, at: row.at.getTime() }));
  return toPage(lines, limit, (last) => last.id);
}

export async function deleteExpiredLines(sql: Sql): Promise<void> {
  await sql`
    delete from private.chat_lines where id = any(array(
      select id from private.chat_lines
      where said_at <= now() - make_interval(days => ${CHAT_KEPT_DAYS}) limit ${EXPIRED_PER_SWEEP}))`;
}

export async function forgetChat(tx: Sql, userId: string): Promise<void> {
  await tx`delete from private.chat_lines where user_id = ${userId}`;
}
