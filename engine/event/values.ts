/** The kinds of value that a setting can have. Forms and columns go by the `unit`. */
import { z } from 'zod';
import { formatCredits } from '../credits';
import { formatCount } from '../number-words';
import type { Cents } from '../units';

/** The cap on an event that sets none of its own. */
export const MAX_ENTRIES = 300_000;
/** So that the largest field's buy-ins still fit a `numeric(15, 2)`. */
export const MAX_PRICE_CENTS = 1_000_000_000;
/** Leaves room for a raise or a grown blind to be worked out exactly. */
export const MAX_CHIPS_IN_PLAY = 1e15;

/**
 * `minutes` are typed as minutes and kept as seconds. A `list` is of words, which a form parts with
 * commas. `own` has a reader of its own everywhere.
 */
export type Unit = 'text' | 'list' | 'flag' | 'whole' | 'credits' | 'minutes' | 'factor' | 'own';

interface Value<Schema, U extends Unit> {
  unit: U;
  schema: Schema;
}
type Count<U extends Unit> = Value<z.ZodDefault<z.ZodInt>, U>;

export function text<Schema extends z.ZodType>(schema: Schema): Value<Schema, 'text'> {
  return { unit: 'text', schema };
}

export function list<Word extends z.ZodType>(
  word: Word,
  most: number,
): Value<z.ZodDefault<z.ZodArray<Word>>, 'list'> {
  return { unit: 'list', schema: z.array(word).max(most, `List at most ${most}.`).default([]) };
}

export function own<Schema extends z.ZodType>(schema: Schema): Value<Schema, 'own'> {
  return { unit: 'own', schema };
}

export function flag(usual = false): Value<z.ZodDefault<z.ZodBoolean>, 'flag'> {
  return { unit: 'flag', schema: z.boolean().default(usual) };
}

export function whole(min: number, max: number, usual = min): Count<'whole'> {
  return { unit: 'whole', schema: wholeFrom(min, max).default(usual) };
}

/** Null stands for no limit. */
export function limit(
  min: number,
  max: number,
): Value<z.ZodDefault<z.ZodNullable<z.ZodInt>>, 'whole'> {
  return { unit: 'whole', schema: wholeFrom(min, max).nullable().default(null) };
}

export function credits(max: Cents = MAX_PRICE_CENTS): Count<'credits'> {
  const problem = `Enter an amount from 0 to ${formatCredits(max)}.`;
  return { unit: 'credits', schema: between(0, max, problem).default(0) };
}

export function minutes(max: number, usual = 0): Count<'minutes'> {
  const problem = `Enter a time from 0 to ${formatCount(max)} minutes.`;
  return { unit: 'minutes', schema: between(0, max * 60, problem).default(usual * 60) };
}

/** A number to multiply by, with at most two decimal places. */
export function factor(min: number, max: number): Value<z.ZodDefault<z.ZodNumber>, 'factor'> {
  const problem = `Enter a number from ${min} to ${max}, such as 2 or 1.5.`;
  const schema = z.number(problem).min(min, problem).max(max, problem);
  return {
    unit: 'factor',
    schema: schema
      .refine((value) => Number(value.toFixed(2)) === value, 'Use at most two decimal places.')
      .default(1),
  };
}

function wholeFrom(min: number, max: number): z.ZodInt {
  return between(min, max, `Enter a whole number from ${min} to ${formatCount(max)}.`);
}

function between(min: number, max: number, problem: string): z.ZodInt {
  return z.int(problem).min(min, problem).max(max, problem);
}
