/** Sentences above or below the table, such as "20 minute levels", that hold for many levels. */
import { durationFault } from '../../../engine/structures/check-stage';
import { isBreak, type Stage } from '../../../engine/structures/structure';
import { folded, lineOf, type Row } from './grid';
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
  everyLevels: number;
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

/** "20 minute levels, with a 10 minute break every 4 levels" is two rules. */
function clausesOf(row: Row): string[] {
  return folded(lineOf(row)).split(/[,;] | with |\. (?=\D)/);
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
    const clause = clausesOf(row).find((text) => EVERY.test(text) && mentionsBreak(text));
    if (clause === undefined || /\bno break/.test(clause)) continue;
    const count = EVERY.exec(clause)?.[1] ?? 'one';
    const everyLevels = COUNTS.indexOf(count) + 1 || Number(count);
    const [minutes = givenMinutes, other] = minutesIn(clause);
    if (minutes === undefined || other !== undefined || durationFault(minutes)) continue;
    return { row, minutes, everyLevels };
  }
  return null;
}

/** A sheet that has breaks of its own keeps those alone. */
export function withBreaks(stages: Stage[], { minutes, everyLevels }: BreakRule): Stage[] {
  if (stages.some(isBreak)) return stages;
  return stages.flatMap((stage, index): Stage[] =>
    (index + 1) % everyLevels === 0 && index + 1 < stages.length
      ? [stage, { break: true, duration: minutes }]
      : [stage],
  );
}
