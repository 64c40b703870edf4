import { z } from 'zod';

/** One line that a person typed. `missing` is what to say when it is empty. */
export function lineOfText(missing: string, maxLength: number): z.ZodString {
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(maxLength, `Use at most ${maxLength} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line of plain text.');
}

/** `a, b and c`. */
export function listInWords(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
