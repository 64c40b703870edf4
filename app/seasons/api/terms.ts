/** A season's terms as they are sent, under the keys with which they are read. */
import { z } from 'zod';
import type { Problems } from '../../../engine/outcome';
import { seasonSchema, type SeasonInput, type SeasonTerms } from '../../../engine/seasons/terms';
import type { ApiError } from '../../http/api/errors';
import { fieldsError, fieldsFrom } from '../../http/api/fields';
import { hyphenated } from '../../http/api/names';
import { id } from '../../http/api/values';
import { pointsColumnShape, seasonShape } from './shapes';

const KEYS = {
  name: 'name',
  firstDay: 'first_day',
  lastDay: 'last_day',
  eventTypes: 'event_types',
  minEntries: 'min_entries',
  formula: 'formula',
  pointsTable: 'points_table',
  attendancePoints: 'attendance_points_hundredths',
  bestOf: 'best_of',
  knockoutPoints: 'knockout_points_hundredths',
  ticketPlaces: 'ticket_places',
  finalId: 'final_id',
} as const satisfies Record<keyof SeasonTerms, string>;

const { name, minEntries, attendancePoints, bestOf, knockoutPoints, ticketPlaces } =
  seasonSchema.shape;
const day = z.iso.date('Use a date such as 2027-01-31.').describe('On the club’s clocks.');

/** Without their defaults, since a change that leaves a term out must leave it alone. */
export const termChanges = z
  .strictObject({
    name,
    first_day: day,
    last_day: day,
    event_types: seasonShape.shape.event_types.describe('Those that count by themselves.'),
    min_entries: minEntries.unwrap().describe('A smaller event does not count by itself.'),
    formula: seasonShape.shape.formula,
    points_table: z.array(pointsColumnShape.partial({ rest_points_hundredths: true }).strict()),
    attendance_points_hundredths: attendancePoints.unwrap().describe('Added to each result.'),
    best_of: bestOf.unwrap().describe('Null counts all of a player’s results.'),
    knockout_points_hundredths: knockoutPoints.unwrap(),
    ticket_places: ticketPlaces.unwrap().describe('How many places win a ticket to the final.'),
    final_id: id.nullable(),
  })
  .partial();

export const newTerms = termChanges.required({ name: true, first_day: true, last_day: true });

/** Holds only the terms that were sent. */
export function termsFrom(sent: z.output<typeof termChanges>): Partial<SeasonInput> {
  const { formula, pointsTable: table, ...terms } = fieldsFrom(KEYS, sent);
  const pointsTable = table?.map((column) => ({
    fromEntries: column.from_entries,
    points: column.points_hundredths,
    restPoints: column.rest_points_hundredths,
  }));
  return {
    ...terms,
    ...(formula && { formula: hyphenated(formula) }),
    ...(table && { pointsTable }),
  };
}

export function termsError(problems: Problems<keyof SeasonTerms>): ApiError {
  return fieldsError(KEYS, problems);
}
