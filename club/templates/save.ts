import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { findStructure } from '../../db/structures/structures';
import { claimDate, listMadeEvents } from '../../db/templates/events';
import {
  deleteTemplate,
  findTemplate,
  listTemplates,
  markTemplate,
  storeTemplate,
  type Template,
  type TemplateInput,
  type TemplateTerms,
} from '../../db/templates/template';
import { lockSchedule } from '../../db/tournaments/satellites';
import { formatCredits } from '../../engine/credits';
import { settingsProblems } from '../../engine/event/checks';
import { costOf } from '../../engine/event/cost';
import { dayStarts } from '../../engine/event/day-starts';
import { scheduleProblems } from '../../engine/event/format-checks';
import { eventSchema, type Setting, type SettingsProblems } from '../../engine/event/settings';
import {
  fieldProblems,
  invalid,
  refuse,
  type Checked,
  type Invalid,
  type Outcome,
  type Refused,
} from '../../engine/outcome';
import { findClashes } from '../../engine/templates/clashes';
import { WAKE } from '../../live/subjects';
import type { ClubServices } from '../command';
import { changesSince } from '../revision';
import { asStaff, type StaffWork } from '../staff';
import {
  settleClashes,
  type ClashAnswer,
  type Clashed,
  type OrderRefusal,
} from '../tournaments/move';
import { checkTarget } from '../tournaments/terms';

export type TemplateSaved =
  | Checked<keyof FlatTemplate, { id: string }>
  | Clashed
  | Refused<'no-such-template' | OrderRefusal>;
type FlatTemplate = TemplateTerms & Omit<TemplateInput, 'terms'> & { startsAt?: never };

/** All that the form holds, side by side, for its revision. */
export function flatTemplate({
  terms,
  recurrence,
  leadDays,
  targetTemplateId,
}: TemplateInput): FlatTemplate {
  return { ...terms, recurrence, leadDays, targetTemplateId };
}

/**
 * With no id it makes a new one. Its events that are in the lobby keep their settings, and a new
 * schedule asks first what is to become of their starts.
 */
export function saveTemplate(
  services: ClubServices,
  staffId: string,
  id: string | null,
  sent: TemplateInput,
  { revision, answer }: { revision?: string; answer?: ClashAnswer } = {},
): Promise<TemplateSaved> {
  return asStaff(services, staffId, async (work) => {
    const { tx } = work;
    await lockSchedule(tx);
    const old = await findTemplate(tx, id);
    if (id !== null && !old) return refuse('no-such-template');
    const current = flatTemplate(old ?? sent);
    const edit = changesSince(revision, current, flatTemplate(sent));
    if (!edit.ok) return edit;
    const { recurrence, leadDays, targetTemplateId, ...terms } = { ...current, ...edit.changes };
    const input = { terms, recurrence, leadDays, targetTemplateId };
    const refusal = await check(work, id, input);
    if (refusal) return refusal;

    const saved = { ok: true, id: await storeTemplate(tx, id, input, staffId) } as const;
    await work.log({ type: 'template', change: old ? 'edit' : 'create', name: terms.name });
    work.bus.publish(WAKE, { job: 'schedule-recurring' });
    if (!old?.recurrence || !recurrence) return saved;

    const { timeZone } = await readClub(tx);
    const made = await listMadeEvents(tx, old.id, Date.now());
    const clashes = findClashes(
      made,
      { before: old.recurrence, after: recurrence },
      timeZone,
      Date.now(),
    );
    if (answer?.choice !== 'both') {
      for (const clash of clashes) await claimDate(tx, old.id, clash.id, clash.to.date);
    }
    const starts = clashes.map(({ id, name, state, startsAt, to }) => ({
      id,
      name,
      state,
      from: startsAt,
      to: to.at,
    }));
    const settled = await settleClashes(work, starts, timeZone, answer);
    return settled.ok ? saved : settled;
  });
}

async function check(
  work: StaffWork,
  id: string | null,
  input: TemplateInput,
): Promise<Invalid<Setting> | null> {
  const { terms, recurrence, targetTemplateId } = input;
  // The rules ask only whether an event has a start and a target.
  const parsed = eventSchema.safeParse({
    ...terms,
    startsAt: recurrence && new Date(),
    targetId: targetTemplateId ?? terms.targetId,
  });
  if (!parsed.success) return fieldProblems(parsed.error);
  const problems = {
    ...(await linkProblems(work.tx, id, input)),
    ...settingsProblems(parsed.data),
  };
  if (Object.keys(problems).length > 0) return invalid(problems);
  // Each of its events will count against the cap of whoever saves it, which must hold one at least.
  const { directorCapCents: cap } = await readClub(work.tx);
  if (work.staff.role === 'admin' || cap === null || terms.guaranteeCents <= cap) return null;
  const problem = `A director may commit ${formatCredits(cap)} of the house’s money in seven days. An admin can save this template.`;
  return invalid<Setting>({ guaranteeCents: problem });
}

async function linkProblems(
  tx: Sql,
  id: string | null,
  input: TemplateInput,
): Promise<SettingsProblems> {
  const { terms, targetTemplateId } = input;
  const structure = await findStructure(tx, terms.structureId);
  if (!structure) return { structureId: 'There is no such blind structure.' };
  if (terms.format === 'flights' && input.recurrence) {
    const first = Date.parse(`${input.recurrence.from}T${input.recurrence.time}Z`);
    const problems = scheduleProblems(terms, structure, dayStarts(first, terms.laterStarts, 'UTC'));
    if (terms.flightLevels > 0 && Object.keys(problems).length > 0) return problems;
  }
  const all = await listTemplates(tx);
  const feeder = all.find((template) => id !== null && template.targetTemplateId === id);
  if (feeder && !canBeTarget(input)) {
    const field = input.recurrence ? 'buyInCents' : 'type';
    return {
      [field]: `${feeder.terms.name} feeds this template, so it needs a price and a start.`,
    };
  }
  if (terms.targetId && targetTemplateId) {
    return { targetId: 'A satellite feeds either an event or a template, and not both.' };
  }
  if (terms.targetId) {
    const target = await checkTarget(tx, {
      targetId: terms.targetId,
      flight: terms.targetFlight,
      startsAt: null,
    });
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
  return recurrence !== null && costOf(terms) > 0;
}

export function changeTemplate(
  services: ClubServices,
  staffId: string,
  id: string,
  change: 'pause' | 'resume' | 'delete',
): Promise<Outcome<'no-such-template' | 'has-satellite'>> {
  return asStaff(services, staffId, async ({ tx, bus, log }) => {
    await lockSchedule(tx);
    const all = await listTemplates(tx);
    const template = all.find((one) => one.id === id);
    if (!template) return refuse('no-such-template');
    if (change !== 'delete')
      await markTemplate(tx, id, { paused: change === 'pause', problem: null });
    else if (all.some((one) => one.targetTemplateId === id)) return refuse('has-satellite');
    else await deleteTemplate(tx, id);
    await log({ type: 'template', change, name: template.terms.name });
    bus.publish(WAKE, { job: 'schedule-recurring' });
    return { ok: true };
  });
}
