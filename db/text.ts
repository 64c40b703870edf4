import { z } from 'zod';

/** Postgres raises an error for an id that is not one, where a look-up should find nothing. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** A LIKE pattern in which the searcher's own `%` and `_` are only text. */
export function containing(search: string): string {
  return `%${search
    .trim()
    .replaceAll('\0', '')
    .replace(/[\\%_]/g, '\\$&')}%`;
}

/** One line that a person typed. `missing` is what to say when it is empty. */
export function lineOfText(missing: string, maxLength: number): z.ZodString {
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(maxLength, `Use at most ${maxLength} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line of plain text.');
}
