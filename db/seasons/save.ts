import { isDeepStrictEqual } from 'node:util';
import { DateTime } from 'luxon';
import { must } from '../../engine/invariant';
import { fieldProblems, invalid, type Checked } from '../field-problems';
import { recordAdminAct } from '../log/acts';
import type { Outcome, Refused } from '../outcome';
import type { Database, Sql } from '../pool';
import { readClub } from '../settings/club';
import { checkFinal, FINAL_PROBLEMS } from './final';
import { rescore } from './score';
import {
  changeOpenSeason,
  findSeason,
  lockSeasons,
  type Season,
  type SeasonRefusal,
} from './season';
import { seasonSchema, type SeasonInput, type SeasonTerms } from './terms';

type Saved = Checked<keyof SeasonTerms, { id: string }>;

/** For the log, which tells what an edit changed. */
const SUBJECTS: Record<string, (keyof Season)[]> = {
  name: ['name'],
  dates: ['firstDay', 'lastDay', 'timeZone'],
  events: ['eventTypes', 'minEntries'],
  points: ['formula', 'bestOf', 'knockoutPoints'],
  tickets: ['ticketPlaces'],
  final: ['finalId'],
};

/** Events that were played in its dates before it was made count too. */
export function createSeason(db: Database, adminId: string, input: SeasonInput): Promise<Saved> {
  return db.transaction(async (tx) => {
    await lockSeasons(tx);
    const checked = await check(tx, input, null);
    if (!checked.ok) return checked;
    const [made] = await tx<{ id: string }[]>`
      insert into private.seasons ${tx(await columns(tx, checked.terms))} returning id`;
    const season = must(await findSeason(tx, must(made).id));
    await rescore(tx, season);
    await recordAdminAct(tx, { adminId, text: `created the season ${season.name}` });
    return { ok: true, id: season.id };
  });
}

/** Every result is scored again under the new terms. */
export function editSeason(
  db: Database,
  { adminId, seasonId: id }: { adminId: string; seasonId: string },
  input: SeasonInput,
): Promise<Saved | Refused<SeasonRefusal>> {
  return changeOpenSeason<Saved>(db, id, async (tx, before) => {
    const checked = await check(tx, input, before);
    if (!checked.ok) return checked;
    await tx`update private.seasons set ${tx(await columns(tx, checked.terms))} where id = ${id}`;
    const after = must(await findSeason(tx, id));

    const changed = Object.entries(SUBJECTS)
      .filter(([, fields]) => fields.some((key) => !isDeepStrictEqual(before[key], after[key])))
      .map(([subject]) => subject);
    if (changed.length > 0) {
      await rescore(tx, after);
      const subjects = new Intl.ListFormat('en-GB').format(changed);
      await recordAdminAct(tx, { adminId, text: `changed the ${subjects} of ${after.name}` });
    }
    return { ok: true, id };
  });
}

export function deleteSeason(
  db: Database,
  { adminId, seasonId }: { adminId: string; seasonId: string },
): Promise<Outcome<SeasonRefusal>> {
  return changeOpenSeason<{ ok: true }>(db, seasonId, async (tx, { name }) => {
    await tx`delete from private.seasons where id = ${seasonId}`;
    await recordAdminAct(tx, { adminId, text: `deleted the season ${name}` });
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

async function columns(sql: Sql, terms: SeasonTerms) {
  const { timeZone } = await readClub(sql);
  const midnight = (day: string, days: number): Date =>
    DateTime.fromISO(day, { zone: timeZone }).plus({ days }).startOf('day').toJSDate();
  return {
    ...terms,
    eventTypes: [...new Set(terms.eventTypes)].sort(),
    timeZone,
    startsAt: midnight(terms.firstDay, 0),
    endsAt: midnight(terms.lastDay, 1),
  };
}
