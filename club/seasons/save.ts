import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '../../db/pool';
import { dropSeason, insertSeason, updateSeason } from '../../db/seasons/save';
import { rescore } from '../../db/seasons/score';
import { findSeason, lockSeasons, type Season } from '../../db/seasons/season';
import { must } from '../../engine/invariant';
import {
  fieldProblems,
  invalid,
  refuse,
  type Checked,
  type Outcome,
  type Refused,
} from '../../engine/outcome';
import { seasonSchema, type SeasonInput, type SeasonTerms } from '../../engine/seasons/terms';
import type { ClubServices } from '../command';
import { changesSince } from '../revision';
import { asAdmin, type StaffWork } from '../staff';
import { checkFinal, FINAL_PROBLEMS } from './final';

export type SeasonRefusal = 'no-such-season' | 'season-closed';

export interface ActOnSeason {
  adminId: string;
  seasonId: string;
}

type Saved = Checked<keyof SeasonTerms, { id: string }>;

/** For the log, which tells what an edit changed. */
const SUBJECTS: Record<string, (keyof Season)[]> = {
  name: ['name'],
  dates: ['firstDay', 'lastDay', 'timeZone'],
  events: ['eventTypes', 'minEntries'],
  points: ['formula', 'pointsTable', 'attendancePoints', 'bestOf', 'knockoutPoints'],
  tickets: ['ticketPlaces'],
  final: ['finalId'],
};

/** Does `body` under the seasons' lock, unless the season is closed or gone. */
export function changeOpenSeason<Result extends Outcome<string>>(
  services: ClubServices,
  { adminId, seasonId }: ActOnSeason,
  body: (work: StaffWork, season: Season) => Promise<Result>,
): Promise<Result | Refused<SeasonRefusal>> {
  return asAdmin<Result | Refused<SeasonRefusal>>(services, adminId, async (work) => {
    await lockSeasons(work.tx);
    const season = await findSeason(work.tx, seasonId);
    if (!season) return refuse('no-such-season');
    return season.status === 'closed' ? refuse('season-closed') : body(work, season);
  });
}

/** Events that were played in its dates before it was made count too. */
export function createSeason(
  services: ClubServices,
  adminId: string,
  input: SeasonInput,
): Promise<Saved> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    await lockSeasons(tx);
    const checked = await check(tx, input, null);
    if (!checked.ok) return checked;
    const season = must(await findSeason(tx, await insertSeason(tx, checked.terms)));
    await rescore(tx, season);
    await log({ type: 'create-season', name: season.name });
    return { ok: true, id: season.id };
  });
}

/** A term that is left out stays as it is. Every result is scored again under the new terms. */
export function editSeason(
  services: ClubServices,
  by: ActOnSeason,
  input: Partial<SeasonInput>,
  revision?: string,
): Promise<Saved | Refused<SeasonRefusal>> {
  return changeOpenSeason<Saved>(services, by, async ({ tx, log }, before) => {
    const sent = seasonSchema.safeParse({ ...before, ...input });
    if (!sent.success) return fieldProblems(sent.error);
    const edit = changesSince(revision, before, sent.data);
    if (!edit.ok) return edit;
    const checked = await check(tx, { ...before, ...edit.changes }, before);
    if (!checked.ok) return checked;
    await updateSeason(tx, before.id, checked.terms);
    const after = must(await findSeason(tx, before.id));
    const subjects = Object.entries(SUBJECTS)
      .filter(([, fields]) => fields.some((key) => !isDeepStrictEqual(before[key], after[key])))
      .map(([subject]) => subject);
    if (subjects.length > 0) {
      await rescore(tx, after);
      await log({ type: 'edit-season', name: after.name, subjects });
    }
    return { ok: true, id: before.id };
  });
}

export function deleteSeason(
  services: ClubServices,
  by: ActOnSeason,
): Promise<Outcome<SeasonRefusal>> {
  return changeOpenSeason<{ ok: true }>(services, by, async ({ tx, log }, { id, name }) => {
    await dropSeason(tx, id);
    await log({ type: 'delete-season', name });
    return { ok: true };
  });
}

async function check(
  tx: Sql,
  input: SeasonInput,
  before: Season | null,
): Promise<Checked<keyof SeasonTerms, { terms: SeasonTerms }>> {
  const parsed = seasonSchema.safeParse(input);
  if (!parsed.success) return fieldProblems(parsed.error);
  const { finalId } = parsed.data;
  if (finalId !== null && finalId !== before?.finalId) {
    const final = await checkFinal(tx, { id: before?.id ?? null, finalId });
    if (!final.ok) return invalid({ finalId: FINAL_PROBLEMS[final.refusal] });
  }
  return { ok: true, terms: parsed.data };
}
