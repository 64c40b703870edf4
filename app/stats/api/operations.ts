import { z } from 'zod';
import { starHand } from '../../../club/stats/star';
import { countArchivedEvents } from '../../../db/archives/archived';
import { findMember } from '../../../db/members/member';
import { readStackLine } from '../../../db/stats/figures';
import { listRivals, readHeadToHead } from '../../../db/stats/rivals';
import { ORDERS, RESULTS, searchOwnHands } from '../../../db/stats/search';
import { GAMES } from '../../../engine/event/kinds';
import { refuse } from '../../../engine/outcome';
import { POSITIONS } from '../../../engine/stats/breakdown';
import { CARDS_PROBLEM, readCardSearch } from '../../../engine/stats/card-search';
import { breakdownJson } from '../../../engine/stats/published';
import { archivedError } from '../../archives/refusals';
import { handJson, handShape } from '../../hands/api/shapes';
import { apiError, badFields, noSuch } from '../../http/api/errors';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { chips, count, id } from '../../http/api/values';
import { operation, type Operation } from '../../http/api/operation';
import { requirePlayer } from '../../members/api/players';
import { requireListing } from '../../tournaments/api/shapes';
import { loadFigures, loadPublicFigures } from '../load-figures.server';
import { isOpponentOf } from '../opponent';
import { STAR_PROBLEMS } from '../words';
import { myFiguresShape, publicFiguresShape, rivalJson, rivalShape } from './shapes';

const flag = z.enum(['true', 'false']).transform((text) => text === 'true');

function starring(name: string, method: 'PUT' | 'DELETE', summary: string): Operation {
  const starred = method === 'PUT';
  return operation({
    id: name,
    method,
    path: '/tournaments/{id}/hands/{number}/star',
    summary,
    access: 'play',
    answer: z.object({ starred: z.boolean() }),
    refusals: { 'not-your-hand': STAR_PROBLEMS['not-your-hand'] },
    async run({ context, caller, params }) {
      const key = { tournamentId: params.id, number: Number(params.number) };
      const done = await starHand(context, caller.member.id, key, starred);
      if (done.ok) return { starred };
      if (done.refusal === 'hands-archived') throw archivedError();
      if (done.refusal === 'not-your-hand') return refuse(done.refusal);
      throw apiError('not_found', STAR_PROBLEMS[done.refusal]);
    },
  });
}

export const statsOperations = [
  operation({
    id: 'getMyFigures',
    method: 'GET',
    path: '/me/figures',
    summary: 'Your results, and counts of how you play, by position and stack depth',
    description: 'A hand is counted a few seconds after it ends.',
    access: 'read',
    query: z.strictObject({
      game: z.enum(GAMES).optional().describe('The one that you have played most, unless given.'),
      practice: flag.optional().describe('Your practice games, in place of the club’s events.'),
    }),
    answer: myFiguresShape,
    async run({ context, caller, query: { game, practice = false } }) {
      const { career, knockouts, ...mine } = await loadFigures(context.db.sql, caller.member.id, {
        game,
        practice,
      });
      const { entries, cashes, spentCents, wonCents } = career;
      return {
        results: { entries, cashes, knockouts, spent_cents: spentCents, won_cents: wonCents },
        ...mine.chosen,
        catching_up: mine.catchingUp,
        ...breakdownJson(mine.breakdown),
      };
    },
  }),

  operation({
    id: 'searchMyHands',
    method: 'GET',
    path: '/me/hands',
    summary: 'Search your hands in every event',
    description:
      'A search by `cards` may give a short or empty page that still has a `next_cursor`.',
    access: 'read',
    query: pageQuery.extend({
      tournament_id: id.optional(),
      cards: z
        .string()
        .max(100)
        .optional()
        .describe('Your own, such as `AKs`, `AsKd` or `QQ+,AK`.'),
      position: z.enum(POSITIONS).optional(),
      min_pot: z.coerce.number().int().min(0).optional().describe('In chips.'),
      result: z
        .enum(RESULTS)
        .optional()
        .describe('`played` is any hand in which you were in the pot.'),
      opponent_id: id.optional().describe('Somebody who was in the pot with you.'),
      starred: flag.optional().describe('Only those that you have starred.'),
      order: z
        .enum(ORDERS)
        .optional()
        .describe('`pot` gives the pots that you were in, biggest first.'),
    }),
    answer: z.object({
      hands: z.array(
        z.object({
          tournament_id: id,
          position: z.enum(POSITIONS),
          pot: chips,
          starred: z.boolean(),
          hand: handShape,
        }),
      ),
      next_cursor: nextCursor,
      archived_events: count.describe(
        'Events that the search would cover, of which only your starred hands are left.',
      ),
    }),
    async run({ context: { db, sealer }, caller, query }) {
      const cards = query.cards === undefined ? null : readCardSearch(query.cards);
      if (cards?.ok === false) throw badFields({ cards: CARDS_PROBLEM });
      const search = {
        ...query,
        cards: cards?.patterns,
        tournamentId: query.tournament_id,
        minPot: query.min_pot,
        opponentId: query.opponent_id,
      };
      const { rows, next } = await searchOwnHands(db.sql, sealer, caller.member.id, search);
      const hands = rows.map(({ hand, position, pot, starred }) => ({
        ...{ tournament_id: hand.tournamentId, position, pot, starred },
        hand: handJson(hand),
      }));
      const archived = await countArchivedEvents(db.sql, caller.member.id, search);
      return { hands, next_cursor: cursorOf(next), archived_events: archived };
    },
  }),

  starring('starHand', 'PUT', 'Star one of your hands'),
  starring('unstarHand', 'DELETE', 'Take your star off a hand'),

  operation({
    id: 'getMyStack',
    method: 'GET',
    path: '/tournaments/{id}/my-stack',
    summary: 'Your stack after each of your hands in a tournament',
    access: 'read',
    answer: z.object({
      hands: z.array(z.object({ number: z.int(), stack: chips, gain: z.int() })),
    }),
    async run({ context: { db }, caller, params }) {
      if ((await requireListing(db.sql, params.id)).handsArchived) throw archivedError();
      return {
        hands: await readStackLine(db.sql, { tournamentId: params.id, playerId: caller.member.id }),
      };
    },
  }),

  operation({
    id: 'listMyOpponents',
    method: 'GET',
    path: '/me/opponents',
    summary: 'The members that you have played with, those met most first',
    access: 'read',
    query: pageQuery,
    answer: z.object({ opponents: z.array(rivalShape), next_cursor: nextCursor }),
    async run({ context, caller, query }) {
      const { rows, next } = await listRivals(context.db.sql, caller.member.id, query);
      return { opponents: rows.map(rivalJson), next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'getMyRecord',
    method: 'GET',
    path: '/me/opponents/{id}',
    summary: 'Your record against another member',
    access: 'read',
    answer: rivalShape.extend({
      events: count.describe('Those in which you both have a final place.'),
      finished_ahead: count,
      finished_behind: count,
      knockouts: count.describe('Yours of them.'),
      knocked_out: count.describe('Theirs of you.'),
    }),
    async run({ context: { db }, caller, params }) {
      const member = await findMember(db.sql, params.id);
      if (!isOpponentOf(caller.member.id, member)) throw noSuch('opponent');
      const record = await readHeadToHead(db.sql, caller.member.id, member.id);
      return {
        ...rivalJson({ ...record, opponentId: member.id, name: member.name }),
        events: record.events,
        finished_ahead: record.finishedAhead,
        finished_behind: record.finishedBehind,
        knockouts: record.knockouts,
        knocked_out: record.knockedOut,
      };
    },
  }),

  operation({
    id: 'getPlayerFigures',
    method: 'GET',
    path: '/players/{id}/figures',
    summary: 'The figures on a player’s seat, made from what anybody could see',
    access: 'room',
    query: z.strictObject({ game: z.enum(GAMES).default('holdem') }),
    answer: publicFiguresShape,
    refusals: { 'figures-off': 'The club has switched these figures off.' },
    async run({ context, params, query }) {
      await requirePlayer(context.db.sql, params.id);
      const figures = await loadPublicFigures(context, params.id, query.game);
      return figures ? { ...figures, three_bet: figures.threeBet } : refuse('figures-off');
    },
  }),
];
