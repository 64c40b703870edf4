/** Results from before the club moved here. They give points, and move no credits. */
import { DateTime } from 'luxon';
import {
  dropResultImport,
  eraseIdleGuests,
  insertResultImport,
  listPeople,
  listPlayedNights,
} from '../../db/seasons/imports';
import { rescore } from '../../db/seasons/score';
import type { Season } from '../../db/seasons/season';
import { must } from '../../engine/invariant';
import { NAME_PROBLEMS, nameKey } from '../../engine/members/names';
import { invalid, refuse, type Checked, type Outcome, type Refused } from '../../engine/outcome';
import {
  likeness,
  type NightLabel,
  type PlayedNight,
  type SheetNight,
} from '../../engine/seasons/nights';
import type { Calendar } from '../../files/results/choices';
import type { ClubServices, Work } from '../command';
import { guestNamed } from '../guests/guests';
import {
  guestNameFor,
  matchNames,
  recallChoices,
  sheetKey,
  type Holder,
  type NameChoice,
  type NameMatch,
} from './match-names';
import { changeOpenSeason, type ActOnSeason, type SeasonRefusal } from './save';

export const NIGHT_FATES = ['new', 'same', 'differs', 'outside', 'future'] as const;

export interface PlannedNight extends NightLabel {
  entries: number;
  results: number;
  winners: string[];
  /** Only a `new` one is imported. The season has one that is the `same`, or that `differs`. */
  fate: (typeof NIGHT_FATES)[number];
  /** The season has another event on its day, which may be this one under other names. */
  sharesDay: boolean;
}

export interface Imported {
  /** The season's. */
  id: string;
  /** Null if no night was new. */
  importId: string | null;
  nights: PlannedNight[];
  /** Of the new nights. */
  names: NameMatch[];
}

const MAX_NAMES = 1000;

export function calendarOf({ firstDay, lastDay, timeZone }: Season): Calendar {
  return { firstDay, lastDay, timeZone, today: must(DateTime.now().setZone(timeZone).toISODate()) };
}

/** A night that the season has is left alone, so the same sheet can be imported again as it grows. */
export function importResults(
  services: ClubServices,
  by: ActOnSeason,
  nights: SheetNight[],
  choices: NameChoice[] = [],
): Promise<Checked<'names', Imported> | Refused<SeasonRefusal>> {
  return changeOpenSeason<Checked<'names', Imported>>(services, by, async (work, season) => {
    const { tx } = work;
    const names = [...new Set(nights.flatMap(({ results }) => results.map(({ name }) => name)))];
    if (names.length > MAX_NAMES)
      return invalid({ names: `Import at most ${MAX_NAMES} players at a time.` });
    const known = await listPlayedNights(
      tx,
      season.id,
      nights.flatMap(({ day }) => day ?? []),
    );
    const people = await listPeople(tx);
    const recalled = recallChoices(must(matchNames(names, people, [])), nights, known).filter(
      ({ playerId }) => people.some(({ id }) => id === playerId),
    );
    const matches = matchNames(names, people, [...recalled, ...choices]);
    if (!matches) return invalid({ names: 'One of the chosen players is no longer in the club.' });
    const keys = new Map(names.map((name) => [name, sheetKey(name)]));
    const matchOf = (name: string): NameMatch => must(matches.get(must(keys.get(name))));

    const planned = planNights(nights, known, calendarOf(season), (name) => matchOf(name).holder);
    const fresh = nights.filter((_, index) => planned[index]?.fate === 'new');
    const used = new Set(fresh.flatMap(({ results }) => results.map(({ name }) => matchOf(name))));
    const answer = {
      id: season.id,
      nights: planned,
      names: [...matches.values()].filter((match) => used.has(match)),
    };
    if (fresh.length === 0) return { ok: true, ...answer, importId: null };

    const ids = new Map<NameMatch, string>();
    for (const match of answer.names) {
      const holder = await idOf(work, match);
      if (!holder.ok) return holder;
      ids.set(match, holder.id);
    }
    const stored = fresh.map((night) => ({
      ...night,
      results: night.results.map((result) => ({
        ...result,
        playerId: must(ids.get(matchOf(result.name))),
      })),
    }));
    const importId = await insertResultImport(tx, season.id, stored);
    await rescore(tx, season);
    await work.log({ type: 'import-results', name: season.name, nights: fresh.length });
    return { ok: true, ...answer, importId };
  });
}

function planNights(
  nights: SheetNight[],
  known: PlayedNight[],
  { firstDay, lastDay, today }: Calendar,
  holderOf: (name: string) => Holder,
): PlannedNight[] {
  const taken = [...known];
  return nights.map(({ name, day, entries, multiplier, results }) => {
    const places = results.map((result) => {
      const holder = holderOf(result.name);
      return { ...result, playerId: holder.playerId ?? nameKey(holder.name) };
    });
    const night = { name, day, entries, multiplier, places };
    const likes = taken.flatMap((other) => likeness(night, other) ?? []);
    const dated =
      day !== null && (day < firstDay || day > lastDay ? 'outside' : day > today && 'future');
    const fate = likes.includes('same') ? 'same' : (likes[0] ?? (dated || 'new'));
    if (fate === 'new') taken.push(night);
    return {
      ...{ name, day, entries, fate, results: results.length },
      winners: results
        .filter(({ place }) => place === 1)
        .slice(0, 4)
        .map((result) => result.name),
      sharesDay: day !== null && known.some((other) => other.day === day),
    };
  });
}

async function idOf(
  work: Work,
  { name, holder }: NameMatch,
): Promise<Checked<'names', { id: string }>> {
  if (holder.playerId !== null) return { ok: true, id: holder.playerId };
  let guest = await guestNamed(work, holder.name);
  // A house bot, or a sign-up that waits for approval, may have the name.
  if (!guest.ok && guest.refusal === 'name-taken')
    guest = await guestNamed(work, guestNameFor(holder.name, ' (guest)'));
  if (guest.ok) return guest;
  return invalid({ names: `“${name}” cannot be a player’s name. ${NAME_PROBLEMS[guest.refusal]}` });
}

/** Its guests go with it, unless they have played since. */
export function takeBackImport(
  services: ClubServices,
  by: ActOnSeason,
  importId: string,
): Promise<Outcome<SeasonRefusal | 'no-such-import'>> {
  return changeOpenSeason<Outcome<'no-such-import'>>(services, by, async ({ tx, log }, season) => {
    const { nights, guestIds } = await dropResultImport(tx, season.id, importId);
    if (nights === 0) return refuse('no-such-import');
    await rescore(tx, season);
    await eraseIdleGuests(tx, guestIds);
    await log({ type: 'import-results', name: season.name, nights, takenBack: true });
    return { ok: true };
  });
}
