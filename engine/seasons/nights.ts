/** Results from before a club moved here. */
import type { Points } from './points';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `2027-01-31` as `31 Jan 2027`. It is the club's date, so no device's zone may shift it. */
export function formatDay(day: string, { year = true } = {}): string {
  const date = `${Number(day.slice(8))} ${MONTHS[Number(day.slice(5, 7)) - 1] ?? ''}`;
  return year ? `${date} ${day.slice(0, 4)}` : date;
}

/** A night has a name, a day or both. */
export interface NightLabel {
  name: string;
  day: string | null;
}

export function nightTitle({ name, day }: NightLabel): string {
  return [name, day && formatDay(day)].filter(Boolean).join(', ');
}

export function hasSameLabel(a: NightLabel, b: NightLabel): boolean {
  return a.day === b.day && a.name.toLowerCase() === b.name.toLowerCase();
}

export interface SheetEntry {
  /** As the sheet writes it. */
  name: string;
  place: number;
  knockouts: number;
  /** Null when the season's own rules are to score the place. */
  givenPoints: Points | null;
}

export interface SheetNight extends NightLabel {
  /** The size of the field, of which `results` may list only a part. */
  entries: number;
  multiplier: number;
  results: SheetEntry[];
}

/** The room's own events have only their places. */
export interface PlayedNight extends NightLabel {
  entries: number | null;
  multiplier: number | null;
  places: ({ playerId: string; place: number } & Partial<Omit<SheetEntry, 'name'>>)[];
}

/** All that is scored, in an order that does not depend on the sheet's. */
function figuresOf({ entries, multiplier, places }: PlayedNight): string {
  const results = places.map((one) => [one.playerId, one.place, one.knockouts, one.givenPoints]);
  return [entries, multiplier, ...results.map(String).sort()].join(' ');
}

/**
 * Whether a night that is being imported is one that the season has. It goes by the date and the
 * name, and else by the results, since one night may be written in two ways in two sheets.
 */
export function likeness(night: PlayedNight, known: PlayedNight): 'same' | 'differs' | null {
  const agrees = night.places.every((one) =>
    known.places.some(({ playerId, place }) => place === one.place && playerId === one.playerId),
  );
  if (hasSameLabel(night, known)) {
    const corrected = known.entries !== null && figuresOf(night) !== figuresOf(known);
    return agrees && !corrected ? 'same' : 'differs';
  }
  if (!agrees || (night.day === null && known.day === null)) return null;
  if (night.day === known.day) return 'same';
  const swapped = night.day?.replace(/(-\d\d)(-\d\d)$/, '$2$1');
  const mayBeThatDay = night.day === null || known.day === null || swapped === known.day;
  // Two or three players may well finish in the same order twice.
  const telling = night.places.length > 3 && night.places.length === known.places.length;
  return mayBeThatDay && telling ? 'same' : null;
}
