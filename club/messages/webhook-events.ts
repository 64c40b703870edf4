/** What a program's webhook is sent. The worker and the OpenAPI document both read it from here. */

import { z } from 'zod';
import type { PostedKind } from '../../engine/messages/kinds';

export const MAX_LISTED = 100;

const tournament = z.object({
  id: z.guid(),
  name: z.string(),
  status: z.string().describe('As the API gives it, at the time of sending.'),
  starts_at: z.iso.datetime().nullable(),
  late_reg_until: z.iso.datetime().nullable().describe('An estimate.'),
  entries: z.int(),
  buy_in_cents: z.int(),
  fee_cents: z.int(),
  prize_pool_cents: z.int(),
});

const player = z.object({ id: z.guid(), name: z.string() });
const listOf = (item: z.ZodType) => z.array(item).describe(`The first ${MAX_LISTED}.`);

const ofEvent = z.object({ tournament });
const withPlayers = z.object({ tournament, players: listOf(player) });
const withPlaces = z.object({
  tournament,
  players: listOf(player.extend({ place: z.int().nullable(), prize_cents: z.int() })),
});
const ofSeason = z.object({
  season: z.object({ id: z.guid(), name: z.string(), closed: z.boolean() }),
  standings: listOf(player.extend({ place: z.int(), points_hundredths: z.int() })),
});

function event(type: string, summary: string, data: z.ZodType) {
  const timestamp = z.iso.datetime().describe('When it happened.');
  return { type, summary, body: z.object({ type: z.literal(type), timestamp, data }) };
}

export const WEBHOOK_EVENTS = {
  'registration-open': event('tournament.created', 'Registration has opened', ofEvent),
  'starts-soon': event('tournament.starting_soon', 'It starts within an hour', withPlayers),
  started: event('tournament.started', 'Play has begun', ofEvent),
  'late-entry-closing': event('tournament.late_entry_closing', 'Late entry closes soon', ofEvent),
  'final-table': event('tournament.final_table', 'The final table is seated', withPlayers),
  results: event('tournament.completed', 'It is over, and every prize is paid', withPlaces),
  standings: event('season.standings', 'A season has scored an event, or closed', ofSeason),
  cancelled: event('tournament.cancelled', 'It is cancelled, and what it owed is paid', ofEvent),
  test: event('test', 'An admin has pressed Test', z.object({})),
} satisfies Record<PostedKind | 'test', unknown>;
