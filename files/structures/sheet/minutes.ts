import { folded, isBlank, quoted, SheetFault, wordsOf, type Cell } from '../../sheets/grid';

/** How a column writes lengths. */
export interface Notation {
  /** Minutes in each unit of a bare number. */
  unit: number;
  /** What `1:30` means. Null when the sheet does not show it. */
  clock: 'm:ss' | 'h:mm' | null;
  /** The unit, where the heading names none and the values leave a doubt. */
  guessed?: string;
}

export const NOTATIONS = {
  milliseconds: { unit: 1 / 60_000, clock: 'm:ss' },
  seconds: { unit: 1 / 60, clock: 'm:ss' },
  minutes: { unit: 1, clock: 'm:ss' },
  hours: { unit: 60, clock: 'h:mm' },
} satisfies Record<string, Notation>;

const NUMBER = String.raw`(\d{1,6}(?:[.,]\d{1,9})?)[ -]?`;
const HOURS = String.raw`(?:hours?|hrs?|heures?|horas?|stunden?|std|h)`;
const MINUTES = String.raw`(?:minut[a-z]{0,5}|mins?|mn|m|['’′](?!['’′]))`;
const SECONDS = String.raw`(?:se[ckg][ou]nd[a-z]{0,2}|secs?|sek|s|"|['’′]{2})`;
const END = String.raw`(?![a-z])\.? ?`;
/** Groups: hours, minutes, seconds. Each is optional, so it also matches nothing. */
const SPELLED = `(?:${NUMBER}${HOURS}${END})?(?:${NUMBER}${MINUTES}${END})?(?:${NUMBER}${SECONDS}${END})?`;
const CLOCK = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?: ?(min[a-z]*|h)\.?)?$/;

const decimal = (text = '0'): number => Number(text.replace(',', '.'));
const rounded = (minutes: number): number => Math.round(minutes * 1e6) / 1e6;

export function readMinutes(cell: Cell | undefined, notation: Notation): number {
  if (isBlank(cell)) throw new SheetFault('the length is missing');
  if (typeof cell === 'number') return rounded(cell * notation.unit);

  const text = folded(cell)
    .replace(/^(\d{1,2}h[0-5]\d)$/, '$1m')
    .replace(/^pt(?=\d)/, '');
  if (/^(\d+([.,]\d+)?|[.,]\d+)$/.test(text)) return rounded(decimal(text) * notation.unit);

  const clock = CLOCK.exec(text);
  if (clock) return rounded(clockMinutes(clock, notation));

  const spelled = new RegExp(`^${SPELLED}$`).exec(text);
  if (spelled) return spelledMinutes(spelled);
  throw new SheetFault(`the length ${quoted(cell)} is not a time such as 10, 10 min or 10:00`);
}

function clockMinutes([text, first, second, third, unit]: string[], notation: Notation): number {
  const [a, b] = [decimal(first), decimal(second)];
  if (third !== undefined) {
    if (a < 4) return a * 60 + b + decimal(third) / 60;
    throw new SheetFault(
      `the length ${quoted(text)} is ${a} hours: write ${a} if minutes are meant`,
    );
  }
  if (unit === 'h' || (!unit && notation.clock === 'h:mm')) return a * 60 + b;
  if (unit || notation.clock === 'm:ss') return a + b / 60;
  throw new SheetFault(
    `the length ${quoted(text)} could be ${a * 60 + b} minutes or ${a * 60 + b} seconds: write it with "min" or "sec"`,
  );
}

function spelledMinutes([, hours, minutes, seconds]: string[]): number {
  return rounded(decimal(hours) * 60 + decimal(minutes) + decimal(seconds) / 60);
}

/** The lengths in a phrase such as "15-minute break" or "Break (15:00)". */
export function minutesIn(phrase: string): number[] {
  // In "colour up the 25s" they are chips, not seconds.
  const text = folded(phrase).replace(/\d+['’]?s\b/g, '');
  const spelled = [...text.matchAll(new RegExp(`(?<![\\d.,:])(?=\\d)${SPELLED}`, 'g'))];
  const lengths = spelled.filter(([match]) => match).map(spelledMinutes);
  if (lengths.length > 0) return lengths;
  // A bare number may count the breaks, and 20:00 after "at" is a time of day.
  const [, whole] = /^[a-z ]+[ (:-]+(\d{1,2}):00\)?$/.exec(text) ?? [];
  return whole && Number(whole) >= 2 && !/\b(at|um|a|until|bis)\b/.test(text)
    ? [Number(whole)]
    : [];
}

/** From the column's heading, or else from its values: no sheet has levels of several hours. */
export function notationOf(heading: Cell | undefined, values: (Cell | undefined)[]): Notation {
  const words = wordsOf(heading);
  const says = (pattern: string): boolean => new RegExp(`\\b${pattern}\\b`).test(words);
  if (says('hh?:mm(?!:)')) return { unit: 1, clock: 'h:mm' };
  if (says('mm?:ss') || says(MINUTES)) return NOTATIONS.minutes;
  if (says('(ms|millis[a-z]*)')) return NOTATIONS.milliseconds;
  if (says(SECONDS)) return NOTATIONS.seconds;
  if (says(HOURS)) return NOTATIONS.hours;
  const guessed = likelyUnit(values);
  if (guessed) return { ...NOTATIONS[guessed], guessed };
  const leads = values.map((value) => Number(/^(\d+):\d\d$/.exec(folded(value))?.[1] ?? 0));
  return { unit: 1, clock: leads.some((lead) => lead >= 2) ? 'm:ss' : null };
}

/** Levels of two hours are played, but none longer. Null when the numbers can only be minutes. */
function likelyUnit(values: (Cell | undefined)[]): keyof typeof NOTATIONS | null {
  const numbers = values
    .map(folded)
    .filter((text) => /^[1-9]\d*$/.test(text))
    .map(Number);
  if (numbers.length === 0) return null;
  if (numbers.every((number) => number >= 30_000 && number % 1000 === 0)) return 'milliseconds';
  const longest = Math.max(...numbers);
  if (longest > 120 && numbers.every((number) => number % 30 === 0)) return 'seconds';
  return longest > 120 || Math.min(...numbers) >= 60 ? 'minutes' : null;
}

/** Under "Time", some sheets give the hour at which each level starts, or a running total. */
export function looksLikeTimetable(values: (Cell | undefined)[]): boolean {
  const texts = values.map(folded).filter((text) => /^\d/.test(text));
  if (texts.some((text) => /\d ?([ap]\.?m\b|uhr)/.test(text))) return true;
  const times = texts.map((text) => {
    const parts = text.match(/\d+/g) ?? [];
    return parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  });
  const steps = times.slice(1).map((time, index) => time - (times[index] ?? 0));
  if (texts.some((text) => /^\d+:(?!00)\d\d$/.test(text))) {
    const pastMidnight = (step: number): boolean => step < -20 * 60;
    return steps.length > 0 && steps.every((step) => step > 0 || pastMidnight(step));
  }
  // A running total grows by about a level each time, which lengths such as 10, 12, 15 do not.
  return steps.length >= 3 && steps.every((step) => step > (times[0] ?? 0) / 3);
}
