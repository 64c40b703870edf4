import { z } from 'zod';
import type { Standing } from '../../../db/tournaments/standings';
import { cents, chips, id } from './values';

export const standingShape = z
  .object({
    entry_id: id,
    player_id: id,
    name: z.string(),
    bot: z.boolean().describe('One of the house’s bots.'),
    by_token: z.boolean().describe('Entered with an API token, so a program may be playing.'),
    status: z.enum(['waiting', 'playing', 'out', 'disqualified']),
    rank: z.int().describe('The place, or for those still in, the rank by chips.'),
    place: z.int().nullable().describe('Null while still in. Ties share the best.'),
    final: z.boolean().describe('The place and prize will not change.'),
    stack: chips.describe('As of the last finished hand.'),
    table: z.int().nullable().describe('0 is the final table.'),
    seat: z.int().nullable(),
    prize_cents: cents.describe('A seat that was won counts at its cost.'),
    seat_won: z.boolean(),
  })
  .meta({ id: 'Standing' });

export function standingJson(entry: Standing): z.input<typeof standingShape> {
  return {
    entry_id: entry.entryId,
    player_id: entry.playerId,
    name: entry.name,
    bot: entry.bot,
    by_token: entry.byToken,
    status: entry.status,
    rank: entry.rank,
    place: entry.place,
    final: entry.final,
    stack: entry.stack,
    table: entry.table,
    seat: entry.seat,
    prize_cents: entry.prizeCents,
    seat_won: entry.seatWon,
  };
}
