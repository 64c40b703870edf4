import { z } from 'zod';
import { formatCount } from '../../ui/format/numbers';
import { typedDecimal, typedMinutes, typedWhole } from '../../ui/format/typed-number';

function bounded(
  read: (text: string) => number | null,
  problem: string,
  [min, max]: [number, number],
): z.ZodType<number, string> {
  return z
    .string(problem)
    .transform(read)
    .pipe(z.number(problem).min(min, problem).max(max, problem));
}

export function wholeField(min: number, max: number): z.ZodType<number, string> {
  const problem = `Enter a whole number from ${formatCount(min)} to ${formatCount(max)}.`;
  return bounded(typedWhole, problem, [min, max]);
}

export function decimalField(min: number, max: number): z.ZodType<number, string> {
  return bounded(typedDecimal, `Enter a number from ${min} to ${formatCount(max)}.`, [min, max]);
}

export function minutesField(max: number): z.ZodType<number, string> {
  const problem = `Enter a time such as 5 or 7:30, of at most ${formatCount(max)} minutes.`;
  return bounded(typedMinutes, problem, [0, max]);
}

/** Null for a field that was left empty, or not sent. */
export function orEmpty<T>(field: z.ZodType<T, string>): z.ZodType<T | null, string | undefined> {
  return z
    .string()
    .optional()
    .transform((text) => (text?.trim() ? text : null))
    .pipe(field.nullable());
}
