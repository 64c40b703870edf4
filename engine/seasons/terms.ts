import { DateTime } from 'luxon';
import { z } from 'zod';
import { TOURNAMENT_TYPES } from '../event/kinds';
import { MAX_ENTRIES } from '../event/values';
import { lineOfText } from '../text';
import { FORMULAS, ONE_POINT } from './points';

export const MAX_BEST_OF = 1000;
/** Closing enters every winner in the final, in one transaction. */
export const MAX_TICKET_PLACES = 500;
export const MAX_TABLE_PLACES = 200;
const MAX_TABLE_COLUMNS = 100;
/** For one place, in a club's own table or in an imported sheet. */
export const MAX_PLACE_POINTS = 1_000_000 * ONE_POINT;
const MAX_BONUS_POINTS = 1000;

const bonusPoints = z
  .int()
  .min(0)
  .max(MAX_BONUS_POINTS * ONE_POINT, `Give at most ${MAX_BONUS_POINTS} points.`)
  .default(0);

const placePoints = z
  .int()
  .min(0, 'Points cannot be negative.')
  .max(MAX_PLACE_POINTS, 'A place can win at most 1,000,000 points.');

export const pointsTableSchema = z
  .array(
    z.object({
      fromEntries: z.int().min(1).max(MAX_ENTRIES),
      points: z
        .array(placePoints)
        .min(1, 'Give the points for first place.')
        .max(MAX_TABLE_PLACES, `List at most ${MAX_TABLE_PLACES} places.`),
      restPoints: placePoints.default(0),
    }),
  )
  .max(MAX_TABLE_COLUMNS, `List at most ${MAX_TABLE_COLUMNS} sizes of field.`)
  .refine(
    (table) => table.every((column, at) => column.fromEntries > (table[at - 1]?.fromEntries ?? 0)),
    'List each size of field once, from the smallest up.',
  );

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
    /** Used when the formula is `table`, and kept when it is not. */
    pointsTable: pointsTableSchema.default([]),
    /** Part of each result. */
    attendancePoints: bonusPoints,
    /** Null counts all of a player's results. */
    bestOf: z.int().min(1).max(MAX_BEST_OF).nullable().default(null),
    knockoutPoints: bonusPoints,
    ticketPlaces: z.int().min(0).max(MAX_TICKET_PLACES).default(0),
    /** It need not be chosen until the season closes. */
    finalId: z.guid('Choose the final from the list.').nullable().default(null),
  })
  .refine(({ firstDay, lastDay }) => firstDay <= lastDay, {
    path: ['lastDay'],
    error: 'The last day is before the first.',
  })
  .refine(({ formula, pointsTable }) => formula !== 'table' || pointsTable.length > 0, {
    path: ['pointsTable'],
    error: 'Give the points for each place.',
  })
  .refine(({ finalId, ticketPlaces }) => finalId === null || ticketPlaces > 0, {
    path: ['ticketPlaces'],
    error: 'Say how many places win a ticket to the final, or choose no final.',
  });

export type SeasonInput = z.input<typeof seasonSchema>;
export type SeasonTerms = z.output<typeof seasonSchema>;
