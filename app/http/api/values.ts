import { z } from 'zod';
import { MAX_CENTS } from '../../../engine/credits';
import { MAX_FLIGHTS } from '../../../engine/event/flights';

export const id = z.guid();
export const count = z.int().min(0);
export const cents = z.int();
export const amountCents = z.int().min(1).max(MAX_CENTS);
export const chips = z.int().min(0);
export const time = z.iso.datetime();

/** For the filter of a list. Postgres cannot take the one character that it leaves out. */
export const search = z
  .string()
  .max(100)
  .refine((text) => !text.includes('\0'), 'Use plain text.')
  .optional()
  .describe('Part of a name.');

export function iso(at: number): string;
export function iso(at: number | null): string | null;
export function iso(at: number | null): string | null {
  return at === null ? null : new Date(at).toISOString();
}

export const flightNumber = z
  .int()
  .min(1)
  .max(MAX_FLIGHTS)
  .describe('In an event with flights. If left out, the first that can still be entered.');
