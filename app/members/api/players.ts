import { z } from 'zod';
import { findMember, type Member } from '../../../db/members/member';
import { listResults, readCareer } from '../../../db/members/results';
import type { Sql } from '../../../db/pool';
import { TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { noSuch } from '../../http/api/errors';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { cents, count, id, iso, time } from '../../http/api/values';

const playerShape = z
  .object({
    id,
    name: z.string(),
    bot: z.boolean(),
    joined_at: time,
    events: count,
    wins: count,
    cashes: count,
    spent_cents: cents,
    won_cents: cents,
    best_prize_cents: cents,
  })
  .meta({ id: 'Player' });

const resultShape = z
  .object({
    tournament_id: id,
    tournament_name: z.string(),
    type: z.enum(TOURNAMENT_TYPES),
    started_at: time,
    place: z.int(),
    entries: count,
    cost_cents: cents,
    prize_cents: cents,
    bounties_cents: cents,
    seat_won: z.boolean(),
  })
  .meta({ id: 'Result' });

export async function requirePlayer(sql: Sql, memberId: string): Promise<Member> {
  const member = await findMember(sql, memberId);
  if (!member || member.status === 'pending') throw noSuch('player');
  return member;
}

export const playerOperations = [
  operation({
    id: 'getPlayer',
    method: 'GET',
    path: '/players/{id}',
    summary: 'The public profile of a member or a house bot',
    access: 'room',
    answer: playerShape,
    async run({ context: { db }, params }) {
      const { id, name, bot, joinedAt } = await requirePlayer(db.sql, params.id);
      const { events, wins, cashes, ...career } = await readCareer(db.sql, id);
      return {
        ...{ id, name, bot, joined_at: iso(joinedAt), events, wins, cashes },
        spent_cents: career.spentCents,
        won_cents: career.wonCents,
        best_prize_cents: career.bestPrizeCents,
      };
    },
  }),

  operation({
    id: 'listResults',
    method: 'GET',
    path: '/players/{id}/results',
    summary: 'A player’s final places, newest first',
    access: 'room',
    query: pageQuery,
    answer: z.object({ results: z.array(resultShape), next_cursor: nextCursor }),
    async run({ context: { db }, params, query }) {
      await requirePlayer(db.sql, params.id);
      const { rows, next } = await listResults(db.sql, params.id, query);
      const results = rows.map((result) => ({
        tournament_id: result.tournamentId,
        tournament_name: result.name,
        type: result.type,
        started_at: iso(result.startedAt),
        place: result.place,
        entries: result.entries,
        cost_cents: result.costCents,
        prize_cents: result.prizeCents,
        bounties_cents: result.bountiesCents,
        seat_won: result.seatWon,
      }));
      return { results, next_cursor: cursorOf(next) };
    },
  }),
];
