import type { Recurrence } from '../../engine/templates/recurrence';
import type { Sql } from '../pool';
import type { TournamentSettings } from '../tournaments/settings';

export type Terms = Omit<TournamentSettings, 'startsAt'>;

export interface TemplateInput {
  terms: Terms;
  /** Null for a sit-and-go, of which one is always kept open. */
  recurrence: Recurrence | null;
  /** How long before its start an event is created. */
  leadDays: number;
  /** A satellite has this or `terms.targetId`. */
  targetTemplateId: string | null;
}

export interface Template extends TemplateInput {
  id: string;
  paused: boolean;
  /** Why the latest event could not be created. */
  problem: string | null;
}

/** Any number that nothing else in the database locks. */
const TEMPLATES_LOCK = 0x74656d70;

export async function listTemplates(sql: Sql): Promise<Template[]> {
  const rows = await sql<Template[]>`
    select id, terms, recurrence, lead_days, target_template_id, paused, problem
    from private.templates order by created_at, id`;
  return [...rows];
}

/** One lock for them all, because a satellite's template may create its target's event. */
export async function lockTemplates(tx: Sql): Promise<Template[]> {
  await tx`select pg_advisory_xact_lock(${TEMPLATES_LOCK})`;
  return listTemplates(tx);
}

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
