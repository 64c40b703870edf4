import type postgres from 'postgres';
import { CHAT_KEPT_DAYS, CHAT_KEPT_LINES, EVENT_CHAT_LIMIT } from '../../engine/chat/limits';
import type { Reaction } from '../../engine/chat/reactions';
import { SECOND_MS } from '../../engine/units';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

const EXPIRED_PER_SWEEP = 5000;

export interface SaidLine {
  /** Null in the chat of the whole event. */
  table: number | null;
  /** The hand that was being played at the table, if any was. */
  hand: number | null;
  playerId: string;
  text: string;
  fromRail: boolean;
  /** Milliseconds since 1970. */
  at: number;
  out?: boolean;
  reaction?: Reaction | null;
  /** The players from whom a line from the rail was kept. */
  unheardBy: string[];
}

export interface StoredLine extends Required<Omit<SaidLine, 'unheardBy'>> {
  id: number;
  tournamentId: string;
  eventName: string;
  name: string;
}

/** In the order given. The lock waits for an account that is being closed, whose lines are left out. */
export async function storeLines(sql: Sql, tournamentId: string, lines: SaidLine[]): Promise<void> {
  const json = JSON.stringify(lines.map((line, nth) => ({ ...line, nth, at: new Date(line.at) })));
  await sql`
    insert into private.chat_lines (tournament_id, table_number, hand_number, user_id, text, from_rail,
      said_at, from_out, reaction, unheard_by)
    select ${tournamentId}, said."table", said.hand, p.id, said.text, said."fromRail",
      said.at, said."out" is true, said.reaction, said."unheardBy"
    from json_to_recordset(${json}::text::json) as said (
      nth integer, "table" integer, hand integer, "playerId" uuid, text text, "fromRail" boolean,
      at timestamptz, "out" boolean, reaction text, "unheardBy" uuid[])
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
  /** Null for the chat of the whole event. */
  table: number | null;
  readerId: string | null;
}

/**
 * What the reader could have heard, newest first. That is nothing which the rail said while they sat
 * at the table, and nothing at all from the rail of the table at which they sit now.
 */
export function readChat(sql: Sql, query: ChatQuery): Promise<Page<StoredLine>> {
  const { tournamentId, table, readerId } = query;
  const chosen = sql`c.tournament_id = ${tournamentId}
    and ${table === null ? sql`c.table_number is null` : sql`c.table_number = ${table}`}
    and (not c.from_rail or not exists (
      select from tournament_entries e
      where e.user_id = ${readerId} and e.tournament_id = ${tournamentId}
        and (c.unheard_by is null or e.user_id = any(c.unheard_by)
          or (e.status = 'playing' and e.table_number = c.table_number))))`;
  return selectLines(sql, chosen, query);
}

/** Whether the chat of the whole event has had all the lines that it may just now. */
export async function isEventChatBusy(sql: Sql, tournamentId: string): Promise<boolean> {
  const [earliest] = await sql<{ saidAt: Date }[]>`
    select said_at from private.chat_lines
    where tournament_id = ${tournamentId} and table_number is null
    order by id desc offset ${EVENT_CHAT_LIMIT.lines - 1} limit 1`;
  const ageMs = earliest ? Date.now() - earliest.saidAt.getTime() : Infinity;
  return Math.abs(ageMs) < EVENT_CHAT_LIMIT.seconds * SECOND_MS;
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
      c.user_id as player_id, p.display_name as name, c.text, c.from_rail, c.said_at as at,
      c.from_out as out, c.reaction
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

/** Returns the events in which the member had spoken. */
export async function forgetChat(tx: Sql, userId: string): Promise<string[]> {
  const rows = await tx<{ tournamentId: string }[]>`
    with erased as (delete from private.chat_lines where user_id = ${userId} returning tournament_id)
    select distinct tournament_id from erased`;
  return rows.map(({ tournamentId }) => tournamentId);
}
