/** The club's settings that are text, as both the forms and the API read them. */
import { IANAZone } from 'luxon';
import { z } from 'zod';
import { lineOfText, linesOfText } from '../../engine/text';
import { readAddress } from './address';

export const clubNameField = lineOfText('Give the club a name.', 40);

const COLOUR_PROBLEM = 'Give a colour such as #b3244a.';

export const colourField = z
  .string(COLOUR_PROBLEM)
  .regex(/^#[0-9a-fA-F]{6}$/, COLOUR_PROBLEM)
  .toLowerCase();
export const welcomeField = linesOfText(200);
export const houseNotesField = linesOfText(2000);

export function timeZoneField(unknownZone: string): z.ZodString {
  return z.string().refine((zone) => IANAZone.isValidZone(zone), unknownZone);
}

export const addressField = z
  .string()
  .max(200, 'That is too long for an address.')
  .transform((text, context) => {
    const read = readAddress(text);
    if ('origin' in read) return read.origin;
    context.addIssue(read.problem);
    return z.NEVER;
  });
