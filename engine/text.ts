import { z } from 'zod';

/** The flags of England, Scotland and Wales are spelled with invisible letters. */
const FLAG = String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}`;
/** Invisible, but emoji and several scripts need them after a character. */
const SHAPERS = String.raw`\p{Join_Control}\p{Variation_Selector}`;
const BLANKS = String.raw`\s\p{Cc}\u2800`;
/** A syllable of Burmese can have this many. */
const MAX_MARKS = 5;

const HIDDEN = new RegExp(
  String.raw`(${FLAG})|(?![${SHAPERS}])[\p{Default_Ignorable_Code_Point}\p{Cs}\uFFF9-\uFFFB]`,
  'gu',
);
const GAP = new RegExp(`(?:^|[${BLANKS}])[${BLANKS}${SHAPERS}]*`, 'gu');
const PILE = new RegExp(String.raw`([\p{M}${SHAPERS}]{${MAX_MARKS}})[\p{M}${SHAPERS}]+`, 'gu');

/**
 * The one rule for text that others will read. It leaves a single line, with nothing that hides,
 * turns its neighbours round or piles up over them.
 */
export function tidyText(typed: string): string {
  return typed.replace(HIDDEN, '$1').replace(GAP, ' ').replace(PILE, '$1').trim();
}

/** One line that a person typed. `missing` is what to say when nothing of it shows. */
export function lineOfText(missing: string, maxLength: number): z.ZodString {
  return z
    .string(missing)
    .overwrite(tidyText)
    .min(1, missing)
    .max(maxLength, `Use at most ${maxLength} characters.`);
}

/** Lines that a person typed, or none. Each is tidied, and blank lines come one at a time. */
export function linesOfText(maxLength: number): z.ZodString {
  return z
    .string('Enter some text, or leave this empty.')
    .overwrite((typed) =>
      typed
        .split(/\r\n?|\n/)
        .map(tidyText)
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim(),
    )
    .max(maxLength, `Use at most ${maxLength} characters.`);
}

/** An event's password. It is not tidied, because it must match what players type. */
export function passwordText(missing: string, maxLength: number): z.ZodString {
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(maxLength, `Use at most ${maxLength} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line of plain text.');
}
