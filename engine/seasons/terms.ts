import { DateTime } from 'luxon';
import { z } from 'zod';
import { TOURNAMENT_TYPES } from '../event/kinds';
import { MAX_ENTRIES } from '../event/values';
import { lineOfText } from '../text';
import { FORMULAS, ONE_POINT } from './points';

export const MAX_BEST_OF = 1000;
/** Closing enters every winner in the final, in one transaction. */
export const MAX_TICKET_PLACES = 500;
const MAX_KNOCKOUT_POINTS = 1000;

function day(missing: string): z.ZodString {
  return z
    .string(missing)
    .refine((text) => /^2\d{3}-\d\d-\d\d$/.test(text) && DateTime.fromISO(text).isValid, missing);
}

export const seasonSchema = z
  .object({
    name: lineOfText('Give the season a name.', 80),
    /** As `2027-01-31`, on the club's clocks. Both days are in the season. */
    firstDay: day('Enter the date of the first day.'),
    lastDay: day('Enter the date of the last day.'),
    /** With none, only the events that an admin picks count. */
    eventTypes: z
      .array(z.enum(TOURNAMENT_TYPES))
      .default(['MTT'])
      .transform((types) => [...new Set(types)].sort()),
    minEntries: z.int().min(2).max(MAX_ENTRIES).default(2),
    formula: z.enum(FORMULAS, 'Choose how places are scored.').default('square-root'),
    /** Null counts all of a player's results. */
    bestOf: z.int().min(1).max(MAX_BEST_OF).nullable().default(null),
    knockoutPoints: z
      .int()
      .min(0)
      .max(MAX_KNOCKOUT_POINTS * ONE_POINT, `Give at most ${MAX_KNOCKOUT_POINTS} points.`)
      .default(0),
    ticketPlaces: z.int().min(0).max(MAX_TICKET_PLACES).default(0),
    /** It need not be chosen until the season closes. */
    finalId: z.guid('Choose the final from the list.').nullable().default(null),
  })
  .refine(({ firstDay, lastDay }) => firstDay <= lastDay, {
    path: ['lastDay'],
    error: 'The last day is before the first.',
  })
  .refine(({ finalId, ticketPlaces }) => finalId === null || ticketPlaces > 0, {
    path: ['ticketPlaces'],
    error: 'Say how many places win a ticket to the final, or choose no final.',
  });

export type SeasonInput = z.input<typeof seasonSchema>;
export type SeasonTerms = z.output<typeof seasonSchema>;
