import { DateTime } from 'luxon';
import { formatDay } from '../../engine/seasons/nights';
import { quoted, SheetFault, textOf, type Cell } from '../sheets/grid';
import type { Calendar, DateOrder } from './choices';

/** A date as it is written, before its year and the order of its figures are settled. */
export interface WrittenDate {
  text: string;
  year: number | null;
  /** The day and the month, unless `open` is set: then they may be the other way round. */
  figures: [number, number];
  open: boolean;
  /** The cell's other words. */
  rest: string;
}

/** In English, German and French. */
const MONTHS = [
  'jan(?:uary?|v(?:ier)?)?',
  'feb(?:ruary?)?|f[eé]vr?(?:ier)?',
  'mar(?:ch|s)?|m[aä]rz|mär|mrz',
  'apr(?:il)?|avr(?:il)?',
  'ma[yi]',
  'jun[ei]?|juin',
  'jul[yi]?|juil(?:let)?',
  'aug(?:ust)?|ao[uû]t',
  'sep(?:t(?:ember|embre)?)?',
  'o[ck]t(?:ober|obre)?',
  'nov(?:ember|embre)?',
  'd[eé][cz](?:ember|embre)?',
];
const MONTH_NAMES = MONTHS.map((names) => new RegExp(`^(${names})$`, 'iu'));
const MONTH = `(?<!\\p{L})(?<month>${MONTHS.join('|')})(?!\\p{L})\\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?`;
const YEAR = String.raw`(?:[ ,/-]+'?(?<year>\d{4}|\d\d)(?![:\d]| ?[ap]m))?`;
const FORMS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)$`,
  String.raw`(?<day>\d\d?)(?<open>[-/.]) ?(?<month>\d\d?)\k<open> ?(?<year>\d{4}|\d\d)`,
  // In "Week 3 Jan 12" the first figure is no day.
  String.raw`(?<!(?:week|wk|game|round|night|event|#) ?)${DAY}(?: of)?[ /-]?${MONTH}${YEAR}`,
  `${MONTH}[ /-]?${DAY}${YEAR}`,
  String.raw`(?<day>\d\d?)(?<open>/|\.(?=\d\d?\.|\d\d$))(?<month>\d\d?)\.?`,
].map((form) => new RegExp(String.raw`(?<![\d/])${form}(?![\d/])`, 'iu'));

const TIME =
  /(?:T| at |,? )\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?| ?[ap]m)(?:Z| ?[+-]\d\d:?\d\d| UTC)?/i;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\.?$/i;
const ONLY_A_MONTH = new RegExp(`^${MONTH}( \\d{4})?$`, 'iu');
/** A spreadsheet's count of days, which shows when a date has lost its format. */
const SERIAL = /^[345]\d{4}([.,]\d+)?$/;

export const isMonth = (cell: Cell | undefined): boolean => ONLY_A_MONTH.test(textOf(cell));

export function findDate(cell: Cell | undefined): WrittenDate | null {
  const text = textOf(cell).slice(0, 100);
  if (!/\d/.test(text)) return null;
  if (SERIAL.test(text)) {
    const { year, month, day } = DateTime.utc(1899, 12, 30).plus({ days: parseInt(text) });
    return { text, year, figures: [day, month], open: false, rest: '' };
  }
  const untimed = text.replace(TIME, '');
  for (const form of FORMS) {
    const found = form.exec(untimed);
    if (!found?.groups) continue;
    const { year, month = '', day, open } = found.groups as Partial<Record<string, string>>;
    const named = MONTH_NAMES.findIndex((names) => names.test(month)) + 1;
    const rest = untimed
      .replace(found[0], ' ')
      .replace(/\(\s*\)/, '')
      .replace(/\s+/g, ' ')
      .replace(/^[ ,:;–—-]+|( on)?[ ,:;–—-]*$/g, '');
    return {
      text,
      year: year ? Number(year) + (year.length === 2 ? 2000 : 0) : null,
      figures: [Number(day), named || Number(month)],
      open: open !== undefined,
      rest: WEEKDAY.test(rest) ? '' : rest,
    };
  }
  return null;
}

export interface DateReading {
  /** Null for a date that no calendar has. */
  dayOf: (date: WrittenDate) => string | null;
  notes: string[];
}

/** All of a sheet's dates are taken to be written in one way. */
export function settleDates(
  dates: WrittenDate[],
  calendar: Calendar,
  chosen?: DateOrder,
): DateReading {
  const open = dates.filter((date) => date.open);
  const [dayFirst, monthFirst] = [0, 1].map((at) =>
    open.find(({ figures }) => (figures[at] ?? 0) > 12),
  );
  if (!chosen && dayFirst && monthFirst && dayFirst !== monthFirst) {
    throw new SheetFault(
      `The date ${quoted(dayFirst.text)} has the day first, and ${quoted(monthFirst.text)} the month. Write them all in one way.`,
    );
  }
  const certain = chosen ?? (dayFirst ? 'day-first' : monthFirst && 'month-first');
  const order = certain ?? likelierOrder(open, calendar);
  const dayOf = (date: WrittenDate): string | null => dayIn(date, order, calendar);
  const example = (date: WrittenDate | undefined, guess: string): string[] => {
    const day = date && dayOf(date);
    return day ? [`${guess}, so ${quoted(date.text)} is ${formatDay(day)}.`] : [];
  };
  const doubtful = certain ? undefined : open.find(({ figures }) => figures[0] !== figures[1]);
  return {
    dayOf,
    notes: [
      ...example(
        doubtful,
        `The dates can be read in two ways. The ${order.replace('-', ' was taken to come ')}`,
      ),
      ...example(
        dates.find(({ year }) => year === null),
        'Dates with no year were put in the season',
      ),
    ],
  };
}

/** A league's nights are in its season, and mostly on one day of the week. */
function likelierOrder(dates: WrittenDate[], calendar: Calendar): DateOrder {
  const fit = (order: DateOrder): number => {
    const days = dates.flatMap((date) => dayIn(date, order, calendar) ?? []);
    const weekdays = new Set(days.map((day) => DateTime.fromISO(day).weekday));
    return 10 * days.filter((day) => isPlausible(day, calendar)).length - weekdays.size;
  };
  const lead = fit('month-first') - fit('day-first');
  const american =
    /^(America|US)\//.test(calendar.timeZone) && dates.every(({ text }) => !text.includes('.'));
  return lead > 0 || (lead === 0 && american) ? 'month-first' : 'day-first';
}

function isPlausible(day: string, { firstDay, lastDay, today }: Calendar): boolean {
  return day >= firstDay && day <= lastDay && day <= today;
}

function dayIn(date: WrittenDate, order: DateOrder, calendar: Calendar): string | null {
  const [day, month] =
    date.open && order === 'month-first' ? date.figures.toReversed() : date.figures;
  const inYear = (year: number): string | null =>
    DateTime.utc(year, month ?? 0, day ?? 0).toISODate();
  if (date.year !== null) return inYear(date.year);
  const latest = Math.min(parseInt(calendar.lastDay), parseInt(calendar.today));
  const days = [latest, latest - 1].flatMap((year) => inYear(year) ?? []);
  return days.find((each) => isPlausible(each, calendar)) ?? days[0] ?? null;
}
