/** Sentences above or below the table, such as "20 minute levels", that hold for many levels. */
import { durationFault } from '../../../engine/structures/check-stage';
import { isBreak, type Stage } from '../../../engine/structures/structure';
import { listInWords } from '../../../engine/list-in-words';
import { folded, lineOf, type Row } from '../../sheets/grid';
import { minutesIn } from './minutes';

export interface LengthRule {
  row: Row;
  minutes: number;
  /** The first and last level that it is for. Null for all that no other rule names. */
  range: [number, number] | null;
}

export interface BreakRule {
  row: Row;
  minutes: number;
  /** After every so many levels, or after those that are named. */
  after: number | number[];
}

export const BREAK_WORD = /\b(break|[a-z]*pause|pausa|pauze|descanso|intervalo?|intermission)\b/;

const ALL_LEVELS = [
  /\d[ -]?min[a-z]*\.? (levels|blinds|rounds|(per|pro|par|a|each) (level|round|niveau))/,
  /(levels|rounds|(level|round) (length|duration|time)|(each|every) (level|round)|leveldauer|niveaux)( are| is| lasts?| of| de)?:? \d+ ?min/,
  /\b(blinds|levels) (will )?(go up|increase|rise|raise|double|change|steigen|augmentent) (every|each|alle|toutes les) \d/,
];
const SOME_LEVELS =
  /\b(?:levels|rounds) (?<first>\d+) ?(?:[-–]|to|through) ?(?<last>\d+)|\bafter (?:level|round) (?<after>\d+)|\b(?:from|ab) (?:level|round|stufe) (?<from>\d+)|\b(?:levels?|rounds?) (?<on>\d+)(?:\+| on| and up)/;
/** These have a time and name a level, and are not its length. */
const OTHER_TIMES = /\b(regist[a-z]*|reg|re-?buys?|re-?entry|add-?ons?|dinner|lunch|clock|bank)\b/;
const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
const EVERY = new RegExp(
  `\\b(?:every|each|alle|tous les) (?:(\\d+|${COUNTS.join('|')})(?:st|nd|rd|th)? )?(?:level|round|stufen|niveaux)`,
);
const AFTER_LEVELS = /\bafter (?:level|round)s? (\d+(?:(?:,? | and | & |,)\d+(?![\d -]*min))*)/;
/** A comma that parted two cells is gone, so a figure after "minute levels" also begins a clause. */
const CLAUSE_END = /[,;] (?!\d+(?:,|\.?$| and ))| with |\. (?=\D)|(?<=min[a-z]* levels) (?=\d)/;

/** "20 minute levels, with a 10 minute break every 4 levels" is two rules. */
function clausesOf(row: Row): string[] {
  return folded(lineOf(row)).split(CLAUSE_END);
}

const mentionsBreak = (text: string): boolean => BREAK_WORD.test(text.replace(/s\b/g, ''));

/** Two lengths for all levels contradict each other, so neither is used. */
export function lengthRules(rows: Row[]): LengthRule[] {
  const rules = rows.flatMap((row) =>
    clausesOf(row).flatMap((clause): LengthRule[] => {
      const range = OTHER_TIMES.test(clause) ? null : rangeIn(clause);
      if (!range && !ALL_LEVELS.some((pattern) => pattern.test(clause))) return [];
      const [minutes, other] = minutesIn(clause);
      if (minutes === undefined || other !== undefined || (range && mentionsBreak(clause)))
        return [];
      return [{ row, minutes, range }];
    }),
  );
  const general = new Set(rules.filter(({ range }) => !range).map(({ minutes }) => minutes));
  return general.size > 1 ? rules.filter(({ range }) => range) : rules;
}

function rangeIn(clause: string): LengthRule['range'] {
  const found: Partial<Record<string, string>> | undefined = SOME_LEVELS.exec(clause)?.groups;
  if (!found) return null;
  const { first, last, after, from, on } = found;
  return [after ? Number(after) + 1 : Number(first ?? from ?? on), Number(last ?? Infinity)];
}

export function lengthRuleFor(rules: LengthRule[], level: number): LengthRule | undefined {
  const named = rules.findLast(({ range }) => range && range[0] <= level && level <= range[1]);
  return named ?? rules.find(({ range }) => !range);
}

export function breakRule(rows: Row[], givenMinutes: number | undefined): BreakRule | null {
  for (const row of rows) {
    const clause = clausesOf(row).find((text) => mentionsBreak(text) && placesIn(text));
    const after = clause && placesIn(clause);
    if (!after || /\bno break/.test(clause)) continue;
    const [minutes = givenMinutes, other] = minutesIn(clause);
    if (minutes === undefined || other !== undefined || durationFault(minutes)) continue;
    return { row, minutes, after };
  }
  return null;
}

function placesIn(clause: string): BreakRule['after'] | undefined {
  const every = EVERY.exec(clause);
  if (!every) return AFTER_LEVELS.exec(clause)?.[1]?.match(/\d+/g)?.map(Number);
  const count = every[1] ?? 'one';
  return COUNTS.indexOf(count) + 1 || Number(count);
}

/** Follows "after". */
export function placesInWords({ after }: BreakRule): string {
  if (typeof after === 'number') return after === 1 ? 'every level' : `every ${after} levels`;
  return `${after.length === 1 ? 'level' : 'levels'} ${listInWords(after.map(String))}`;
}

/** A sheet that has breaks of its own keeps those alone. */
export function withBreaks(stages: Stage[], { minutes, after }: BreakRule): Stage[] {
  if (stages.some(isBreak)) return stages;
  const isDue = (level: number): boolean =>
    typeof after === 'number' ? level % after === 0 : after.includes(level);
  return stages.flatMap((stage, index): Stage[] =>
    isDue(index + 1) && index + 1 < stages.length
      ? [stage, { break: true, duration: minutes }]
      : [stage],
  );
}
