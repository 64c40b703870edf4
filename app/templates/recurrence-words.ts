import { listInWords } from '../../engine/list-in-words';
import type { Cadence, Recurrence } from '../../engine/templates/recurrence';

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

export const CADENCE_NAMES: Record<Cadence, string> = {
  weekly: 'Every week',
  fortnightly: 'Every other week',
  first: 'First of the month',
  second: 'Second of the month',
  third: 'Third of the month',
  fourth: 'Fourth of the month',
  last: 'Last of the month',
};

export function recurrenceWords(rule: Recurrence | null): string {
  if (!rule) return 'One is always open';
  const { cadence, weekdays, time } = rule;
  const days = listInWords(weekdays.map((day) => WEEKDAYS[day - 1] ?? ''));
  if (cadence === 'weekly') return `Every ${weekdays.length === 7 ? 'day' : days} at ${time}`;
  if (cadence === 'fortnightly') return `Every other ${days} at ${time}`;
  return `The ${cadence} ${days} of each month at ${time}`;
}
