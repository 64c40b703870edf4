/** The events that templates have made. */
import type { MadeEvent } from '../../engine/templates/clashes';
import type { Sql } from '../pool';

/** Each template's next event that still takes entries before its start. */
export async function nextEvents(
  sql: Sql,
): Promise<{ templateId: string; id: string; startsAt: Date | null }[]> {
  const rows = await sql<{ templateId: string; id: string; startsAt: Date | null }[]>`
    select distinct on (e.template_id) e.template_id, t.id, t.starts_at
    from tournaments t join private.template_events e on e.tournament_id = t.id
    where t.ended_at is null and t.status = 'registering'
      and (t.type <> 'SNG' or (t.current_players < t.max_players and t.starts_at is null))
    order by e.template_id, t.starts_at`;
  return [...rows];
}

/** Those from a month before `now` on, by date. A sit-and-go's template has none with a date. */
export async function listMadeEvents(
  sql: Sql,
  templateId: string,
  now: number,
): Promise<MadeEvent[]> {
  const rows = await sql<(Omit<MadeEvent, 'startsAt'> & { startsAt: Date })[]>`
    select t.id, t.name, to_char(e.occurs_on, 'YYYY-MM-DD') as date,
      -- An event that was edited into a sit-and-go has no start, and still stands for its date.
      coalesce(t.starts_at, t.created_at) as starts_at,
      case t.status when 'registering' then 'coming' when 'cancelled' then 'cancelled' else 'played' end
        as state
    from private.template_events e join tournaments t on t.id = e.tournament_id
    where e.template_id = ${templateId}
      and e.occurs_on > ${new Date(now)}::timestamptz - interval '32 days'
    order by e.occurs_on`;
  return rows.map((row) => ({ ...row, startsAt: row.startsAt.getTime() }));
}

/** Makes the event stand for this date of its template, which then makes no other for it. */
export async function claimDate(
  tx: Sql,
  templateId: string,
  tournamentId: string,
  date: string | null,
): Promise<void> {
  await tx`
    insert into private.template_events (tournament_id, template_id, occurs_on)
    values (${tournamentId}, ${templateId}, ${date}::text::date)
    on conflict (tournament_id) do update set occurs_on = excluded.occurs_on`;
}

export async function findTemplateIdOf(sql: Sql, tournamentId: string): Promise<string | null> {
  const [made] = await sql<{ templateId: string }[]>`
    select template_id from private.template_events where tournament_id = ${tournamentId}`;
  return made?.templateId ?? null;
}

/** Gives the event its template's next number. */
export async function numberEvent(tx: Sql, templateId: string, eventId: string): Promise<void> {
  await tx`
    with counted as (
      update private.templates set editions = editions + 1 where id = ${templateId} returning editions)
    update tournaments set edition = (select editions from counted) where id = ${eventId}`;
}
