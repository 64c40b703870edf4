import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { closeSeason, planClosing, replaceFinal } from '../../../club/seasons/close';
import { FINAL_PROBLEMS } from '../../../club/seasons/final';
import { adjustPoints, chooseEvent } from '../../../club/seasons/points';
import { deleteSeason } from '../../../club/seasons/save';
import { findSeasonStanding } from '../../../db/seasons/leaderboard';
import { MAX_CENTS } from '../../../engine/credits';
import { must } from '../../../engine/invariant';
import { refuse } from '../../../engine/outcome';
import { lineOfText } from '../../../engine/text';
import { underscored } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { count, id } from '../../http/api/values';
import { SEASON_PROBLEMS } from '../manage/refusals';
import { actOn, MISSING, readSeason, UNLESS_OPEN } from './acting';
import { importOperations } from './imports';
import { scoringOperations } from './scoring';
import {
  hundredths,
  requireSeason,
  seasonShape,
  seasonStandingJson,
  seasonStandingShape,
} from './shapes';

const awardedShape = seasonShape.extend({
  winner_ids: z.array(id).describe('Those who were given a ticket to the final.'),
});

export const seasonAdminOperations = [
  ...scoringOperations,
  ...importOperations,

  operation({
    id: 'deleteSeason',
    method: 'DELETE',
    path: '/seasons/{id}',
    summary: 'Delete an open season',
    access: 'club',
    answer: z.object({ deleted: z.literal(true) }),
    refusals: UNLESS_OPEN,
    async run({ context, ...call }) {
      const done = await deleteSeason(context, actOn(call));
      return done.ok ? ({ deleted: true } as const) : done;
    },
  }),

  operation({
    id: 'chooseSeasonTournament',
    method: 'PUT',
    path: '/seasons/{id}/tournaments/{tournament_id}',
    summary: 'Count a tournament for a season, or leave it out',
    description: 'This overrules `event_types` and `min_entries`, but not the season’s dates.',
    access: 'club',
    body: z.strictObject({ counts: z.boolean() }),
    answer: z.object({ counts: z.boolean() }),
    refusals: { ...UNLESS_OPEN, 'not-in-season': SEASON_PROBLEMS['not-in-season'] },
    async run({ context, body, ...call }) {
      const choice = { ...body, tournamentId: call.params.tournament_id };
      const done = await chooseEvent(context, actOn(call), choice);
      return done.ok ? body : done;
    },
  }),

  operation({
    id: 'adjustSeasonPoints',
    method: 'POST',
    path: '/seasons/{id}/adjustments',
    summary: 'Give or take a player’s points',
    access: 'club',
    body: z.strictObject({
      id: id
        .optional()
        .describe('Choose one, and send it with each retry. A repeat gets `already_done`.'),
      player_id: id,
      points_hundredths: hundredths
        .min(-MAX_CENTS)
        .max(MAX_CENTS)
        .refine((points) => points !== 0, 'Give more or less than nothing.')
        .describe('Whole hundredths of a point. Negative takes points away.'),
      reason: lineOfText('Say why.', 200).describe('Everybody who can see the season sees it.'),
    }),
    status: 201,
    answer: seasonStandingShape,
    refusals: {
      ...UNLESS_OPEN,
      'no-such-member': SEASON_PROBLEMS['no-such-member'],
      'already-done': SEASON_PROBLEMS['already-done'],
    },
    async run({ context, body, ...call }) {
      const { id = randomUUID(), player_id: playerId, points_hundredths: points, reason } = body;
      const done = await adjustPoints(context, actOn(call), { id, playerId, points, reason });
      if (!done.ok) return done;
      const season = await requireSeason(context.db.sql, call.params.id);
      const standing = await findSeasonStanding(context.db.sql, season, playerId);
      return seasonStandingJson(must(standing, 'an adjustment puts its player on the leaderboard'));
    },
  }),

  operation({
    id: 'previewSeasonClosing',
    method: 'GET',
    path: '/seasons/{id}/closing',
    summary: 'What closing the season now would do',
    access: 'club',
    answer: z.object({
      winners: z.array(seasonStandingShape).describe('All who tie for the last ticket win one.'),
      unplayed: count.describe('Events that would have counted, and have not started.'),
      obstacle: z
        .object({ code: z.string(), message: z.string() })
        .nullable()
        .describe('The error that closing would get.'),
      digest: z.string().describe('Of the winners and the final. Send it when you close.'),
    }),
    refusals: UNLESS_OPEN,
    async run({ context: { db }, params }) {
      const season = await requireSeason(db.sql, params.id);
      if (season.status === 'closed') return refuse('season-closed');
      const { winners, unplayed, obstacle, shown } = await planClosing(db.sql, season);
      return {
        winners: winners.map(seasonStandingJson),
        unplayed,
        obstacle: obstacle && { code: underscored(obstacle), message: SEASON_PROBLEMS[obstacle] },
        digest: shown,
      };
    },
  }),

  operation({
    id: 'closeSeason',
    method: 'POST',
    path: '/seasons/{id}/closing',
    summary: 'Close a season, and give out its tickets',
    description: 'The standings become final, and the winners are entered in the final.',
    access: 'club',
    movesCredits: true,
    body: z.strictObject({
      digest: z
        .string()
        .min(1)
        .optional()
        .describe('From the preview. Refused unless the winners and the final are the same.'),
    }),
    answer: awardedShape,
    refusals: {
      ...UNLESS_OPEN,
      ...FINAL_PROBLEMS,
      'event-in-play': SEASON_PROBLEMS['event-in-play'],
      'winners-changed': 'The winners or the final have changed since that preview.',
    },
    async run({ context, body, ...call }) {
      const closed = await closeSeason(context, actOn(call), body.digest);
      if (!closed.ok) return closed;
      return {
        ...(await readSeason(context.db.sql, call.params.id)),
        winner_ids: closed.winnerIds,
      };
    },
  }),

  operation({
    id: 'replaceSeasonFinal',
    method: 'POST',
    path: '/seasons/{id}/final',
    summary: 'Give a closed season’s winners another final, after theirs was cancelled',
    access: 'club',
    movesCredits: true,
    body: z.strictObject({ final_id: id }),
    answer: awardedShape,
    refusals: { ...MISSING, ...FINAL_PROBLEMS, 'final-stands': SEASON_PROBLEMS['final-stands'] },
    async run({ context, body, ...call }) {
      const done = await replaceFinal(context, actOn(call), body.final_id);
      if (!done.ok) return done;
      return { ...(await readSeason(context.db.sql, call.params.id)), winner_ids: done.winnerIds };
    },
  }),
];
