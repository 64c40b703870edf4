/** Small changes to an event's row. Each is made under the event's lock. */
import type { Day } from '../../engine/event/flights';
import type { Cents } from '../../engine/units';
import { fromCents } from '../cents';
import type { Sql } from '../pool';

/** Null is now. A `planned` start is also the one that a copy of the event goes by. */
export async function setStart(
  tx: Sql,
  id: string,
  at: Date | null,
  planned = false,
): Promise<void> {
  const start = tx`coalesce(${at}::timestamptz, now())`;
  await tx`
    update tournaments
    set starts_at = ${start}, overdue = false,
      scheduled_at = case when ${planned} then ${start} else scheduled_at end,
      late_reg_until = ${start} + make_interval(secs => nullif(late_reg_seconds, 0))
    where id = ${id}`;
}

export async function setDays(tx: Sql, id: string, days: readonly Day[]): Promise<void> {
  await tx`update tournaments set days = ${JSON.stringify(days)}::text::jsonb where id = ${id}`;
}

export async function setMinPlayers(tx: Sql, id: string, count: number): Promise<void> {
  await tx`update tournaments set min_players = ${count} where id = ${id}`;
}

export async function setGuarantee(tx: Sql, id: string, cents: Cents): Promise<void> {
  await tx`update tournaments set guaranteed = ${fromCents(cents)} where id = ${id}`;
}

export async function setTarget(tx: Sql, id: string, targetId: string): Promise<void> {
  await tx`update tournaments set target_id = ${targetId} where id = ${id}`;
}

export async function markCancelled(tx: Sql, id: string): Promise<void> {
  await tx`
    update tournaments
    set status = 'cancelled', registration_open = false, overdue = false, ended_at = now()
    where id = ${id}`;
}

/** The events that have ended and owe nothing more, and whose books are still open. */
export async function listPaidUp(sql: Sql): Promise<string[]> {
  const due = await sql<{ id: string }[]>`
    select id from tournaments t
    where ended_at is not null and settled_at is null
      and not exists (select from tournament_debts where tournament_id = t.id and settled_at is null)`;
  return due.map(({ id }) => id);
}

/** False if it was settled already. */
export async function markSettled(tx: Sql, id: string): Promise<boolean> {
  const settled = await tx`
    update tournaments set settled_at = now(), registration_open = false,
      status = case status when 'cancelled' then status else 'completed' end
    where id = ${id} and settled_at is null`;
  return settled.count > 0;
}
