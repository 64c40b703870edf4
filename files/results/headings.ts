import { folded, wordsOf, type Cell } from '../sheets/grid';
import { findDate, isMonth } from './dates';

const NIGHT =
  'week|wk|game|night|event|round|rd|tournament|tourney|month|leg|match|session|spieltag|runde|turnier';

/** Matched against a heading's letters alone, in this order. */
const HEADINGS = {
  player:
    '(player|member|full|nick|screen|user|display|spieler)?names?|player|member|who|spieler|joueur|nom',
  firstName: 'firstname|forename|givenname|vorname|prenom',
  lastName: 'lastname|surname|familyname|nachname',
  place:
    '(final|finish(ing|ed)?)?(place|placing|placed|position|pos|rank(ing)?)|finish(ed)?|result|platz(ierung)?|rang|classement|pl',
  date: `(${NIGHT})?date(played|time)?|day|when|playedon|datum`,
  event: `(${NIGHT})(no|nr|num|number|name|id)?`,
  venue: 'venue|location|pub|bar',
  knockouts: '(no|numberof)?(knockouts?|kos?|bounty|bounties|eliminations|elims|hits|kills)',
  entries:
    '(no|nr|num|number|total)?(of)?(players|entries|entrants|runners|teilnehmer)|field(size)?',
  multiplier: '(points?)?(multiplier|factor|weight)',
  points: '(league|season)?(points?|pts|score|punkte)(earned|won|awarded)?',
};
export type Role = keyof typeof HEADINGS;
const PATTERNS = Object.entries(HEADINGS).map(
  ([role, words]) => [role as Role, new RegExp(`^(${words})$`)] as const,
);

const NUMBERED_NIGHT = new RegExp(`^(${NIGHT}|[wgrte]|#|no)\\.? ?#?\\d{1,3}\\b`);
const FIELD_LAST = /^(.+?)[ :(-]+(\p{L}+)\)?$/u;
const SUMMARY =
  /\b((sub)?totals?|q[1-4]|ytd|sum|summe|gesamt|avg|average|mean|best|worst|played|games|events|attend\w*|wins|itm|prizes?|winnings|pot|pool|buy ?-?ins?|rebuys?|notes?|comments?|host|venue|location|overall|dropped|e-?mail|phone)\b|%/;

export function roleOf(cell: Cell | undefined): Role | null {
  const text = folded(cell).replace(/\(.*\)/, '');
  if (/\d/.test(text)) return null;
  const letters = text.replace(/[^a-z]/g, '');
  return PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0] ?? null;
}

export const isSummary = (cell: Cell | undefined): boolean => SUMMARY.test(wordsOf(cell));

export const isNumberedNight = (cell: Cell | undefined): boolean =>
  NUMBERED_NIGHT.test(folded(cell));

export function namesANight(cell: Cell | undefined): boolean {
  return findDate(cell) !== null || isNumberedNight(cell) || isMonth(cell);
}

/** As in "Week 3, double points". */
export function multiplierNamed(name: string): number | null {
  const [, word] = /\b(double|triple)[ -](?:points|pts)\b/.exec(folded(name)) ?? [];
  return word ? (word === 'double' ? 2 : 3) : null;
}

export type Field = 'place' | 'points' | 'knockouts';

/** "Week 1 points" is a night, and one of its figures. */
export function splitHeading(heading: string): { night: string; field: Field | null } {
  const [, night = '', last] = FIELD_LAST.exec(heading) ?? [];
  const role = roleOf(last);
  const isField = role === 'place' || role === 'points' || role === 'knockouts';
  return isField && !multiplierNamed(heading)
    ? { night, field: role }
    : { night: heading, field: null };
}
