/** Messages whose cause is only that their time has come. */

import { LATE_ENTRY_LEAD_MS, LEAD_MS, WAYS } from '../../engine/messages/kinds';
import type { Sql } from '../pool';

const REMINDERS = JSON.stringify([
  { kind: 'starts-soon', ms: LEAD_MS.post },
  ...WAYS.map((way) => ({ kind: 'reminder', way, ms: LEAD_MS[way] })),
]);

/**
 * A start that is moved is warned of again. An event that was made at shorter notice gets no
 * warning, as its announcement has just said when it starts. Returns how many were new.
 */
export async function enqueueStartReminders(sql: Sql): Promise<number> {
  const stored = await sql`
    insert into private.messages (kind, cause, tournament_id, facts, only_by, stale_at)
    select kind, concat_ws(':', kind, way, t.id, at), t.id, jsonb_build_object('at', at), way,
      t.starts_at
    from tournaments t,
      lateral (select floor(extract(epoch from t.starts_at) * 1000)::bigint as at) as start,
      json_to_recordset(${REMINDERS}::text::json) as reminder (kind text, way text, ms integer)
    where t.status = 'registering' and t.ended_at is null and t.starts_at > now()
      and t.starts_at - ms * interval '1 millisecond' between t.created_at and now()
    on conflict (cause) do nothing`;
  return stored.count;
}

/** Each break and level moves the estimate a little, which is no reason to warn again. */
export async function enqueueLateEntryWarnings(sql: Sql): Promise<number> {
  const stored = await sql`
    insert into private.messages (kind, cause, tournament_id, stale_at)
    select 'late-entry-closing',
      concat_ws(':', 'late-entry-closing', id, extract(epoch from late_reg_until)), id, late_reg_until
    from tournaments t
    where status = 'running' and ended_at is null and registration_open and late_reg_until > now()
      and late_reg_until - ${LATE_ENTRY_LEAD_MS}::integer * interval '1 millisecond'
        between started_at and now()
      and not exists (
        select from private.messages
        where tournament_id = t.id and kind = 'late-entry-closing'
          and due_at > now() - interval '30 minutes')
    on conflict (cause) do nothing`;
  return stored.count;
}
