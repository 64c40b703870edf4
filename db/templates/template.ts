import { DEFAULTS, type EventSettings } from '../../engine/event/settings';
import { must } from '../../engine/invariant';
import type { Recurrence } from '../../engine/templates/recurrence';
import type { Sql } from '../pool';

export type TemplateTerms = Omit<EventSettings, 'startsAt'>;

export interface TemplateInput {
  terms: TemplateTerms;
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
  /** Null for a template from before this was kept. */
  savedBy: string | null;
}

export async function listTemplates(sql: Sql): Promise<Template[]> {
  const rows = await sql<Template[]>`
    select id, terms, recurrence, lead_days, target_template_id, paused, problem, saved_by
    from private.templates order by created_at, id`;
  // A setting that is newer than the template takes its default.
  const { startsAt: _none, ...usual } = DEFAULTS;
  return rows.map((row) => ({ ...row, terms: { ...usual, ...row.terms } }));
}

export async function findTemplate(sql: Sql, id: string | null): Promise<Template | null> {
  return (id && (await listTemplates(sql)).find((template) => template.id === id)) || null;
}

/** With no id it makes a new one. Returns its id. */
export async function storeTemplate(
  tx: Sql,
  id: string | null,
  input: TemplateInput,
  savedBy: string,
): Promise<string> {
  const { terms, recurrence, leadDays, targetTemplateId } = input;
  const json = { terms: tx.json(terms), recurrence: recurrence && tx.json({ ...recurrence }) };
  const columns = { ...json, leadDays, targetTemplateId, savedBy, problem: null };
  const [stored] = await (id === null
    ? tx<{ id: string }[]>`insert into private.templates ${tx(columns)} returning id`
    : tx<
        { id: string }[]
      >`update private.templates set ${tx(columns)} where id = ${id} returning id`);
  return must(stored, 'the template was found under the same lock').id;
}

export async function markTemplate(
  tx: Sql,
  id: string,
  marks: Partial<Pick<Template, 'paused' | 'problem'>>,
): Promise<void> {
  await tx`update private.templates set ${tx(marks)} where id = ${id}`;
}

export async function deleteTemplate(tx: Sql, id: string): Promise<void> {
  await tx`delete from private.templates where id = ${id}`;
}
