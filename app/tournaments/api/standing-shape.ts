import { z } from 'zod';
import type { Standing } from '../../../db/tournaments/standings';
import { cents, chips, count, id } from '../../http/api/values';

export const standingShape = z
  .object({
    entry_id: id,
    player_id: id,
    name: z.string(),
    bot: z.boolean().describe('One of the house’s bots.'),
    by_token: z.boolean().describe('Entered with an API token, so a program may be playing.'),
    status: z.enum(['waiting', 'playing', 'out', 'disqualified']),
    flight: z.int().nullable().describe('Null without flights.'),
    qualified: z
      .boolean()
      .describe('It has come through its flight, and is `waiting` for the final day.'),
    rank: z.int().describe('The place, or for those still in, the rank by chips.'),
    place: z.int().nullable().describe('Null while still in. Ties share the best.'),
    final: z.boolean().describe('The place and prize will not change.'),
    stack: chips.describe('As of the last finished hand.'),
    table: z.int().nullable().describe('0 is the final table.'),
    seat: z.int().nullable(),
    prize_cents: cents.describe('A seat that was won counts at its cost.'),
    seat_won: z.boolean(),
    knockouts: count.describe('A split pot counts for each of its winners.'),
    bounty_cents: cents.describe('On the entry’s head, now or when it left play.'),
    bounties_cents: cents.describe('Won so far, with its own bounty if it kept that.'),
    rebuys: count,
    add_ons: count,
  })
  .meta({ id: 'Standing' });

export function standingJson(entry: Standing): z.input<typeof standingShape> {
  return {
    entry_id: entry.entryId,
    player_id: entry.playerId,
    name: entry.name,
    bot: entry.bot,
    by_token: entry.byToken,
    status: entry.status === 'qualified' ? 'waiting' : entry.status,
    flight: entry.flight,
    qualified: entry.status === 'qualified',
    rank: entry.rank,
    place: entry.place,
    final: entry.final,
    stack: entry.stack,
    table: entry.table,
    seat: entry.seat,
    prize_cents: entry.prizeCents,
    seat_won: entry.seatWon,
    knockouts: entry.knockouts,
    bounty_cents: entry.bountyCents,
    bounties_cents: entry.bountiesCents,
    rebuys: entry.rebuys,
    add_ons: entry.addOns,
  };
}
