/** Says whose each name in a sheet is. Only a name that is somebody's own is matched unasked. */
import type { Person } from '../../db/seasons/imports';
import { areAlike, partsOf } from '../../engine/members/alike';
import { MAX_NAME_LENGTH, nameKey, readName } from '../../engine/members/names';
import { hasSameLabel, type PlayedNight, type SheetNight } from '../../engine/seasons/nights';

/** With no id, a guest who is new. */
export interface Holder {
  playerId: string | null;
  name: string;
  guest: boolean;
}

/** The owner's word on one name of the sheet: a member's or a guest's id, or a guest's name. */
export interface NameChoice {
  name: string;
  playerId?: string;
  guestName?: string;
}

export interface NameMatch {
  /** As the sheet first writes it. */
  name: string;
  /** Whoever has that very name, or else a new guest. */
  own: Holder;
  /** Who gets its results: `own`, unless the owner has said otherwise. */
  holder: Holder;
  /** Others whose name is like it, and whoever was chosen. */
  alike: Holder[];
}

const MOST_ALIKE = 5;
/** Comparing shares its thread with the dealers, so a vast club gets fewer suggestions. */
const MOST_COMPARISONS = 200_000;

export const sheetKey = (name: string): string => nameKey(name) || name;

export function holderOf({ id, name, guest }: Person): Holder {
  return { playerId: id, name, guest };
}

/** As much of the name as a guest's may hold. */
export function guestNameFor(written: string, suffix = ''): string {
  const kept = written
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}\p{M} -~’]/gu, '')
    .trim();
  const name =
    Array.from(kept)
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .join('')
      .trim() + suffix;
  const read = readName(name);
  return read.ok ? read.name : name || written;
}

/** By `sheetKey`. Null if a choice names somebody who is not among the `people`. */
export function matchNames(
  names: string[],
  people: Person[],
  choices: NameChoice[],
): Map<string, NameMatch> | null {
  const known = people.map((person) => ({ person, parts: partsOf(person.name) }));
  // Later entries win: a member's own name goes before a guest's, and both before a former one.
  const byKey = new Map([
    ...people.flatMap((person) =>
      person.formerNames.map((name) => [nameKey(name), person] as const),
    ),
    ...known.toReversed().map(({ person, parts }) => [parts.key, person] as const),
  ]);
  const named = (name: string): Holder => {
    const guestName = guestNameFor(name);
    const person = byKey.get(nameKey(name)) ?? byKey.get(nameKey(guestName));
    return person ? holderOf(person) : { playerId: null, name: guestName, guest: true };
  };

  const written = [...new Map(names.toReversed().map((name) => [sheetKey(name), name]))];
  const strangers = written
    .map(([, name]) => named(name))
    .filter(({ playerId }) => playerId === null);
  const others = [
    ...known.map(({ person, parts }) => ({ holder: holderOf(person), parts })),
    ...strangers.map((holder) => ({ holder, parts: partsOf(holder.name) })),
  ].slice(0, MOST_COMPARISONS / Math.max(1, strangers.length));

  const chosen = new Map(choices.map((choice) => [sheetKey(choice.name), choice]));
  const matches = new Map<string, NameMatch>();
  for (const [key, name] of written.sort(([, a], [, b]) => a.localeCompare(b))) {
    const { playerId, guestName } = chosen.get(key) ?? {};
    const person = playerId === undefined ? undefined : people.find(({ id }) => id === playerId);
    if (playerId !== undefined && !person) return null;
    const own = named(name);
    const exact = own.playerId !== null;
    const parts = partsOf(name);
    const alike = exact
      ? []
      : others.filter((other) => other.holder.name !== own.name && areAlike(parts, other.parts));
    const holder = person ? holderOf(person) : named(guestName ?? name);
    const offered = alike.slice(0, MOST_ALIKE).map((other) => other.holder);
    if (person && ![own, ...offered].some((one) => one.playerId === person.id))
      offered.unshift(holder);
    matches.set(key, {
      name,
      own,
      holder,
      alike: offered,
    });
  }
  return matches;
}

/**
 * The choices that the owner must have made when earlier nights of this sheet were imported: a
 * stranger stood where somebody else has the result. One night is enough only if the names are alike.
 */
export function recallChoices(
  matches: Map<string, NameMatch>,
  nights: SheetNight[],
  known: PlayedNight[],
): NameChoice[] {
  const named = new Set([...matches.values()].map(({ own }) => own.playerId));
  const seen = new Map<NameMatch, string[][]>();
  for (const night of nights) {
    const places = known.find((other) => hasSameLabel(night, other))?.places;
    for (const { name, place } of places ? night.results : []) {
      const match = matches.get(sheetKey(name));
      if (match?.own.playerId !== null) continue;
      const there = places?.filter((one) => one.place === place && !named.has(one.playerId)) ?? [];
      seen.set(match, [...(seen.get(match) ?? []), there.map(({ playerId }) => playerId)]);
    }
  }
  return [...seen].flatMap(([{ name, alike }, times]) => {
    const [playerId, other] = (times[0] ?? []).filter((id) =>
      times.every((ids) => ids.includes(id)),
    );
    const sure = times.length > 1 || alike.some((holder) => holder.playerId === playerId);
    return playerId && !other && sure ? { name, playerId } : [];
  });
}
