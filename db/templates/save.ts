import { fieldProblems, invalid, type Checked } from '../field-problems';
import { recordAdminAct } from '../log/acts';
import { refuse, type Outcome, type Refused } from '../outcome';
import type { Database, Sql } from '../pool';
import { findStructure } from '../structures/structures';
import { checkTarget } from '../tournaments/satellites';
import {
  settingsProblems,
  tournamentSchema,
  type SettingsProblems,
  type TournamentSettings,
} from '../tournaments/settings';
import { lockTemplates, type Template, type TemplateInput } from './template';

/** With no id it makes a new one. Events that a template has already created stay as they are. */
export function saveTemplate(
  db: Database,
  adminId: string,
  id: string | null,
  input: TemplateInput,
): Promise<Checked<keyof TournamentSettings> | Refused<'no-such-template'>> {
  return db.transaction(async (tx) => {
    const all = await lockTemplates(tx);
    if (id !== null && !all.some((template) => template.id === id)) {
      return refuse('no-such-template');
    }
    const { terms, recurrence, leadDays, targetTemplateId } = input;
    // The rules ask only whether an event has a start and a target.
    const parsed = tournamentSchema.safeParse({
      ...terms,
      startsAt: recurrence && new Date(),
      targetId: targetTemplateId ?? terms.targetId,
    });
    if (!parsed.success) return fieldProblems(parsed.error);
    const problems = {
      ...(await linkProblems(tx, all, id, input)),
      ...settingsProblems(parsed.data),
    };
    if (Object.keys(problems).length > 0) return invalid(problems);

    const columns = {
      terms: tx.json(terms),
      recurrence: recurrence && tx.json({ ...recurrence }),
      leadDays,
      targetTemplateId,
      problem: null,
    };
    await (id === null
      ? tx`insert into private.templates ${tx(columns)}`
      : tx`update private.templates set ${tx(columns)} where id = ${id}`);
    const text = `${id === null ? 'created' : 'edited'} the template ${terms.name}`;
    await recordAdminAct(tx, { adminId, text });
    return { ok: true };
  });
}

async function linkProblems(
  tx: Sql,
  all: Template[],
  id: string | null,
  input: TemplateInput,
): Promise<SettingsProblems> {
  const { terms, targetTemplateId } = input;
  if (!(await findStructure(tx, terms.structureId))) {
    return { structureId: 'There is no such blind structure.' };
  }
  const feeder = all.find((template) => id !== null && template.targetTemplateId === id);
  if (feeder && !canBeTarget(input)) {
    const field = input.recurrence ? 'buyInCents' : 'type';
    return {
      [field]: `${feeder.terms.name} feeds this template, so it needs a price and a start.`,
    };
  }
  if (terms.targetId) {
    const target = await checkTarget(tx, { id: null, targetId: terms.targetId, startsAt: null });
    return target.ok ? {} : target.problems;
  }
  if (!targetTemplateId) return {};

  const find = (wanted: string | null) => all.find((template) => template.id === wanted);
  const target = find(targetTemplateId);
  if (!target || !canBeTarget(target)) {
    return { targetId: 'The target must have a price and a start.' };
  }
  for (let link: Template | undefined = target; link; link = find(link.targetTemplateId)) {
    if (link.id === id) return { targetId: 'That target leads back to this satellite.' };
  }
  return {};
}

export function canBeTarget({ terms, recurrence }: TemplateInput): boolean {
  return recurrence !== null && terms.buyInCents + terms.feeCents > 0;
}

export function changeTemplate(
  db: Database,
  adminId: string,
  id: string,
  change: 'pause' | 'resume' | 'delete',
): Promise<Outcome<'no-such-template' | 'has-satellite'>> {
  return db.transaction(async (tx) => {
    const all = await lockTemplates(tx);
    const template = all.find((one) => one.id === id);
    if (!template) return refuse('no-such-template');
    if (change === 'delete') {
      if (all.some((one) => one.targetTemplateId === id)) return refuse('has-satellite');
      await tx`delete from private.templates where id = ${id}`;
    } else {
      await tx`
        update private.templates set paused = ${change === 'pause'}, problem = null where id = ${id}`;
    }
    await recordAdminAct(tx, { adminId, text: `${change}d the template ${template.terms.name}` });
    return { ok: true };
  });
}
