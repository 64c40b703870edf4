/** Making a template's events. Whatever writes here holds `lockSchedule`. */
import { findMember } from '../../db/members/member';
import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import {
  claimDate,
  findTemplateIdOf,
  listMadeEvents,
  nextEvents,
  numberEvent,
} from '../../db/templates/events';
import {
  findTemplate,
  listTemplates,
  markTemplate,
  type Template,
} from '../../db/templates/template';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { lockSchedule } from '../../db/tournaments/satellites';
import { must } from '../../engine/invariant';
import {
  occurrences,
  occurrencesBetween,
  type Occurrence,
} from '../../engine/templates/recurrence';
import { DAY_MS } from '../../engine/units';
import { transactBriefly, type ClubServices, type Work } from '../command';
import { createTournament } from '../tournaments/save';

type Made = { id: string } | { problem: string };

/** A template's next event. It has an `id` if it is in the lobby, and else an `occurrence`. */
export interface NextEvent extends Pick<Listing, 'name' | 'buyInCents' | 'feeCents'> {
  startsAt: number;
  id?: string;
  occurrence?: Occurrence;
}

/** A satellite passes over this many cancelled or moved events of its target at most. */
const MAX_TARGETS_TRIED = 8;

/** Creates what this template owes. It is safe to repeat or overlap. */
export function scheduleTemplate(services: ClubServices, id: string, now: number): Promise<void> {
  return transactBriefly(services, async (work) => {
    await lockSchedule(work.tx);
    const template = await findTemplate(work.tx, id);
    if (!template) return;
    let problem: string | null = null;
    for (const occurrence of await owed(work.tx, template, now)) {
      const made = await create(work, template, occurrence);
      if ('problem' in made) problem ??= made.problem;
    }
    if (problem !== template.problem) await markTemplate(work.tx, id, { problem });
  });
}

/** Takes no lock, since nearly every tick finds nothing to do. */
export async function templatesDue(sql: Sql, now: number): Promise<string[]> {
  const due: string[] = [];
  for (const template of await listTemplates(sql)) {
    if ((await owed(sql, template, now)).length > 0) due.push(template.id);
  }
  return due;
}

/** The event that its template holds after this one, if a template made it. */
export async function findSuccessor(
  sql: Sql,
  event: Listing,
): Promise<(NextEvent & { template: Template }) | null> {
  const template = await findTemplate(sql, await findTemplateIdOf(sql, event.id));
  const next =
    template?.recurrence &&
    (await findNext(sql, template, Math.max(Date.now(), event.startsAt ?? 0)));
  return next ? { ...next, template } : null;
}

/** Returns its id, having created it ahead of its time if need be. */
export async function makeSuccessor(work: Work, event: Listing): Promise<string | undefined> {
  const next = await findSuccessor(work.tx, event);
  const made = next && (await make(work, next.template, next));
  return made && 'id' in made ? made.id : undefined;
}

/** Null stands for a sit-and-go. What fell due while the room was off is never made up for. */
async function owed(
  sql: Sql,
  { id, paused, recurrence, leadDays }: Template,
  now: number,
): Promise<(Occurrence | null)[]> {
  if (paused) return [];
  if (!recurrence) {
    const open = (await nextEvents(sql)).find(({ templateId }) => templateId === id);
    return open?.startsAt === null ? [] : [null];
  }
  const { timeZone } = await readClub(sql);
  const made = await listMadeEvents(sql, id, now);
  return occurrencesBetween(recurrence, timeZone, now, now + leadDays * DAY_MS).filter(
    ({ date }) => !made.some((event) => event.date === date),
  );
}

async function create(
  work: Work,
  template: Template,
  occurrence: Occurrence | null,
): Promise<Made> {
  const { tx } = work;
  let { targetId } = template.terms;
  const fed = await findTemplate(tx, template.targetTemplateId);
  if (fed) {
    const next = await findNext(tx, fed, must(occurrence).at);
    if (!next) return { problem: `Its target, ${fed.terms.name}, has no later event to feed.` };
    const target = await make(work, fed, next);
    if ('problem' in target) return target;
    targetId = target.id;
  }
  const settings = { ...template.terms, targetId, startsAt: occurrence && new Date(occurrence.at) };
  const made = await createTournament(work, settings, await findMember(tx, template.savedBy ?? ''));
  if (!made.ok) return { problem: Object.values(made.problems).join(' ') };
  await claimDate(tx, template.id, made.id, occurrence?.date ?? null);
  await numberEvent(tx, template.id, made.id);
  return made;
}

async function make(work: Work, template: Template, { id, occurrence }: NextEvent): Promise<Made> {
  return id ? { id } : create(work, template, must(occurrence));
}

async function findNext(sql: Sql, template: Template, after: number): Promise<NextEvent | null> {
  const made = await listMadeEvents(sql, template.id, after);
  const [existing] = made
    .filter(({ state, startsAt }) => state === 'coming' && startsAt > after)
    .sort((a, b) => a.startsAt - b.startsAt);
  const dates = occurrences(must(template.recurrence), (await readClub(sql)).timeZone, after);
  for (let tried = 0; !template.paused && tried < MAX_TARGETS_TRIED; tried++) {
    const occurrence = dates.next().value;
    if (existing && existing.startsAt <= occurrence.at) break;
    if (made.every(({ date }) => date !== occurrence.date))
      return { ...template.terms, startsAt: occurrence.at, occurrence };
  }
  return existing
    ? { ...must(await findListing(sql, existing.id)), startsAt: existing.startsAt }
    : null;
}
