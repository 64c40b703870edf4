import { must } from '../../engine/invariant';
import { occurrences, type Occurrence } from '../../engine/templates/recurrence';
import { HOUR_MS } from '../../engine/units';
import type { Sealer } from '../../runtime/sealing';
import { briefTransaction } from '../lock-timeout';
import type { Database, Sql } from '../pool';
import { readClub } from '../settings/club';
import { insertTournament } from '../tournaments/create';
import { listTemplates, lockTemplates, nextEvents, type Template } from './template';

interface Run {
  tx: Sql;
  sealer: Sealer;
  templates: Template[];
  timeZone: string;
  createdIds: string[];
}

type Made = { id: string } | { problem: string };

/** A satellite passes over this many cancelled or moved events of its target at most. */
const MAX_TARGETS_TRIED = 8;

/** Creates what this template owes, and returns the new events. It is safe to repeat or overlap. */
export async function scheduleTemplate(
  db: Database,
  id: string,
  now: number,
  sealer: Sealer,
): Promise<string[]> {
  return briefTransaction(db, async (tx) => {
    const templates = await lockTemplates(tx);
    const { timeZone } = await readClub(tx);
    const run: Run = { tx, sealer, templates, timeZone, createdIds: [] };
    const template = templates.find((one) => one.id === id);
    if (!template) return [];

    let problem: string | null = null;
    for (const occurrence of await owed(tx, template, timeZone, now)) {
      const made = await create(run, template, occurrence);
      if ('problem' in made) problem ??= made.problem;
    }
    if (problem !== template.problem) {
      await tx`update private.templates set problem = ${problem} where id = ${id}`;
    }
    return run.createdIds;
  });
}

/** Takes no lock, since nearly every tick finds nothing to do. */
export async function templatesDue(sql: Sql, now: number): Promise<string[]> {
  const templates = await listTemplates(sql);
  if (templates.length === 0) return [];
  const { timeZone } = await readClub(sql);
  const due: string[] = [];
  for (const template of templates) {
    if ((await owed(sql, template, timeZone, now)).length > 0) due.push(template.id);
  }
  return due;
}

/** Null stands for a sit-and-go. What fell due while the room was off is never made up for. */
async function owed(
  sql: Sql,
  { id, paused, recurrence, leadDays }: Template,
  timeZone: string,
  now: number,
): Promise<(Occurrence | null)[]> {
  if (paused) return [];
  if (!recurrence) {
    const open = (await nextEvents(sql)).find(({ templateId }) => templateId === id);
    return open?.startsAt === null ? [] : [null];
  }
  const coming: Occurrence[] = [];
  for (const occurrence of occurrences(recurrence, timeZone, now)) {
    if (occurrence.at > now + leadDays * 24 * HOUR_MS) break;
    coming.push(occurrence);
  }
  const taken = await sql<{ date: string }[]>`
    select to_char(occurs_on, 'YYYY-MM-DD') as date from private.template_events
    where template_id = ${id} and occurs_on = any(${coming.map(({ date }) => date)}::text[]::date[])`;
  return coming.filter(({ date }) => !taken.some((row) => row.date === date));
}

async function create(run: Run, template: Template, occurrence: Occurrence | null): Promise<Made> {
  const { tx } = run;
  let { targetId } = template.terms;
  if (template.targetTemplateId) {
    const fed = must(run.templates.find(({ id }) => id === template.targetTemplateId));
    const target = await nextTarget(run, fed, must(occurrence).at);
    if ('problem' in target) return target;
    targetId = target.id;
  }

  const startsAt = occurrence && new Date(occurrence.at);
  const made = await insertTournament(tx, { ...template.terms, targetId, startsAt }, run.sealer);
  if (!made.ok) return { problem: Object.values(made.problems).join(' ') };
  await tx`
    insert into private.template_events (tournament_id, template_id, occurs_on)
    values (${made.id}, ${template.id}, ${occurrence?.date ?? null}::text::date)`;
  run.createdIds.push(made.id);
  return made;
}

/** The target's first event after the satellite's start, created ahead of its time if need be. */
async function nextTarget(run: Run, target: Template, after: number): Promise<Made> {
  const { tx } = run;
  const [existing] = await tx<{ id: string; startsAt: Date }[]>`
    select t.id, t.starts_at from private.template_events e
    join tournaments t on t.id = e.tournament_id
    where e.template_id = ${target.id} and t.status = 'registering' and t.starts_at > ${new Date(after)}
    order by t.starts_at limit 1`;

  const dates = occurrences(must(target.recurrence), run.timeZone, after);
  for (let tried = 0; !target.paused && tried < MAX_TARGETS_TRIED; tried++) {
    const next = dates.next().value;
    if (existing && existing.startsAt.getTime() <= next.at) break;
    const taken = await tx`
      select from private.template_events
      where template_id = ${target.id} and occurs_on = ${next.date}::text::date`;
    if (taken.length === 0) return create(run, target, next);
  }
  return existing ?? { problem: `Its target, ${target.terms.name}, has no later event to feed.` };
}
