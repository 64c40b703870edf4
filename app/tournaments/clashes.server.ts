/** Asking what is to become of scheduled events, when a template or the time zone changes. */
import { CLASH_CHOICES, type ClashAnswer, type Clashed } from '../../club/tournaments/move';
import { wallClockOf } from '../../engine/club-time';
import type { Question } from '../http/forms/refusal';
import { formatMoment } from '../ui/format/time';
import { zoneName } from '../ui/time/zones';
import type { FormValues } from './form/form-values';

const LINES_SHOWN = 12;

export const ORDER_PROBLEM =
  'Moving them would start a satellite after its target. Leave them as they are, and move each from its own page.';

/** What a form sends besides its fields. */
export function editOf({ revision, choice, shown }: FormValues): {
  revision?: string;
  answer?: ClashAnswer;
} {
  const chosen = CLASH_CHOICES.find((each) => each === choice);
  return { revision, answer: chosen && shown ? { choice: chosen, shown } : undefined };
}

export function askAboutTemplate(clashed: Clashed): Question {
  const { clashes, timeZone } = clashed;
  const dayOf = (at: number): string => wallClockOf(at, timeZone).slice(0, 10);
  const movable = clashes.some(({ state }) => state === 'coming');
  const doubles = clashes.some(({ from, to }) => dayOf(from) !== dayOf(to));
  const choices = [
    movable && { value: 'move', label: 'Move them to the new schedule' },
    { value: 'keep', label: 'Leave them as they are, and begin the new schedule after them' },
    doubles && { value: 'both', label: 'Leave them, and hold the new days as well' },
  ];
  return {
    lead: `The template has made these under its old schedule. Times are in ${zoneName(timeZone)}.`,
    lines: linesOf(clashed),
    choices: choices.filter((choice) => choice !== false),
    shown: clashed.shown,
  };
}

export function askAboutTimeZone(clashed: Clashed): Question {
  return {
    lead: `These events were scheduled by the old time zone’s clocks. Times are in ${zoneName(clashed.timeZone)}.`,
    lines: linesOf(clashed),
    choices: [
      { value: 'move', label: 'Move them, so that they keep their time of day' },
      { value: 'keep', label: 'Leave them as they are' },
    ].filter(
      ({ value }) => value === 'keep' || clashed.clashes.some(({ state }) => state === 'coming'),
    ),
    shown: clashed.shown,
  };
}

function linesOf({ clashes, timeZone }: Clashed): string[] {
  const at = (ms: number): string => formatMoment(ms, 'day-time', timeZone);
  const lines = clashes.slice(0, LINES_SHOWN).map(({ name, state, from, to }) => {
    if (state === 'coming') return `${name} starts ${at(from)}, and would move to ${at(to)}.`;
    if (state === 'too-near') return `${name} stays at ${at(from)}, because ${at(to)} has passed.`;
    return `${name} of ${at(from)} was ${state}, and takes the place of ${at(to)}.`;
  });
  return clashes.length > LINES_SHOWN
    ? [...lines, `And ${clashes.length - LINES_SHOWN} more.`]
    : lines;
}
