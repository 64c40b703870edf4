import type { FeedItem } from '../../engine/tournament/feed';
import type { Sql } from '../pool';

export async function lockDemo(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(hashtext('shuffleup demo'))`;
}

export interface DemoCount {
  name: string;
  made: number;
  going: boolean;
}

/** For each name that the demo has used: how many events, and whether one is still going. */
export function countDemoEvents(sql: Sql): Promise<DemoCount[]> {
  // An MTT that fell overdue while the room was off waits for an admin, so it is not going.
  // The demo of 0.1.0 put the number in the name.
  return sql<DemoCount[]>`
    select split_part(name, ' #', 1) as name, count(*) as made, bool_or(ended_at is null and not overdue
      and (type <> 'SNG' or (status = 'registering' and current_players < max_players))) as going
    from tournaments where demo group by 1`;
}

export async function markDemo(tx: Sql, id: string, edition: number): Promise<void> {
  await tx`update tournaments set demo = true, edition = ${edition} where id = ${id}`;
}

/** Lets the demo furnish the room, if nobody has joined it, set it up or made an event in it. */
export async function claimEmptyRoom(tx: Sql): Promise<void> {
  await tx`
    update private.room set demo_steps = 0
    where demo_steps is null and not exists (select from profiles) and not exists (select from tournaments)
      and not exists (select from club where setup_done <> '{}')`;
}

/** How many steps of furnishing are done, or null in a room that is not the demo's to furnish. */
export async function readDemoSteps(sql: Sql): Promise<number | null> {
  const [room] = await sql<{ demoSteps: number | null }[]>`select demo_steps from private.room`;
  return room?.demoSteps ?? null;
}

export async function countDemoStep(tx: Sql): Promise<void> {
  await tx`update private.room set demo_steps = demo_steps + 1`;
}

/** Those of these members who are still active, by id. */
export async function findActiveIds(sql: Sql, ids: string[]): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select id from profiles where id = any(${ids}::uuid[]) and status = 'active' order by id`;
  return rows.map(({ id }) => id);
}

/** Moves an event that has just been played out, with its hands, to the time that it pretends to. */
export async function backdate(tx: Sql, id: string, startedAt: Date, endedAt: Date): Promise<void> {
  await tx`
    update tournaments set starts_at = ${startedAt}, scheduled_at = ${startedAt},
      started_at = ${startedAt}, ended_at = ${endedAt}
    where id = ${id}`;
  const start = tx`${startedAt}::timestamptz`;
  const length = tx`(${endedAt}::timestamptz - ${start})`;
  const hand = tx`${length} / (select max(number) from private.hands where tournament_id = ${id})`;
  await tx`
    update private.hands
    set started_at = ${start} + ${hand} * (number - 1), ended_at = ${start} + ${hand} * number
    where tournament_id = ${id}`;
}

export type PastItem = Pick<FeedItem, 'number' | 'event'> & { at: Date };

/** Dated as it is stored, since Realtime would announce an item again if it were changed. */
export async function insertPastFeed(tx: Sql, id: string, items: PastItem[]): Promise<void> {
  await tx`
    insert into tournament_events (tournament_id, number, type, data, created_at)
    select ${id}, number, event ->> 'type', event, at
    from json_to_recordset(${JSON.stringify(items)}::text::json)
      as item (number integer, event jsonb, at timestamptz)`;
}
