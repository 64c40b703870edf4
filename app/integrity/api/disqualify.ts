import { z } from 'zod';
import {
  disqualifyAfterFinish,
  previewDisqualification,
  type Disqualification,
  type DisqualifyRefusal,
} from '../../../club/integrity/disqualify';
import type { Whose } from '../../../db/hands/read';
import type { Placing } from '../../../engine/integrity/correct-results';
import type { Outcome, Refused } from '../../../engine/outcome';
import { operation } from '../../http/api/operation';
import { cents, count, id } from '../../http/api/values';
import { disqualifyReason } from '../fields.server';
import { DISQUALIFY_REFUSALS } from '../words';

const placing = z.object({ place: count, prize_cents: cents, seat_won: z.boolean() });

const answer = z
  .object({
    changes: z.array(
      z.object({
        member_id: id,
        before: placing,
        after: placing,
        shortfall_cents: cents.describe('What could not be taken back, and is paid by the house.'),
      }),
    ),
    seasons: z.array(
      z.object({
        id,
        closed: z.boolean().describe('A closed season keeps its points.'),
        changes: z.array(
          z.object({ member_id: id, before_hundredths: count, after_hundredths: count }),
        ),
      }),
    ),
    digest: z.string().describe('Send it back to confirm these figures.'),
  })
  .meta({ id: 'Disqualification' });

function answerOf(
  done: Outcome<DisqualifyRefusal, Disqualification>,
): z.input<typeof answer> | Refused<DisqualifyRefusal> {
  if (!done.ok) return done;
  const placingJson = ({ place, prizeCents, seatWon }: Placing) => ({
    place,
    prize_cents: prizeCents,
    seat_won: seatWon,
  });
  return {
    changes: done.changes.map(({ playerId, before, after, shortfallCents }) => ({
      member_id: playerId,
      before: placingJson(before),
      after: placingJson(after),
      shortfall_cents: shortfallCents,
    })),
    seasons: done.seasons.map((season) => ({
      ...season,
      changes: season.points.map(({ playerId, before, after }) => ({
        member_id: playerId,
        before_hundredths: before,
        after_hundredths: after,
      })),
    })),
    digest: done.shown,
  };
}

function whoseOf(params: { id: string; member_id: string }): Whose {
  return { tournamentId: params.id, playerId: params.member_id.toLowerCase() };
}

const shared = {
  path: '/tournaments/{id}/disqualifications/{member_id}',
  access: 'club',
  answer,
  refusals: DISQUALIFY_REFUSALS,
} as const;

export const disqualifyOperations = [
  operation({
    ...shared,
    id: 'previewDisqualification',
    method: 'GET',
    summary: 'What disqualifying a member after the finish would change',
    run: async ({ context, caller, params }) =>
      answerOf(await previewDisqualification(context, caller.member.id, whoseOf(params))),
  }),
  operation({
    ...shared,
    id: 'disqualifyAfterFinish',
    method: 'POST',
    summary: 'Disqualify a member after the finish',
    movesCredits: true,
    longAnswer: true,
    status: 201,
    body: z.strictObject({
      reason: disqualifyReason,
      digest: z.string().describe('From the preview.'),
    }),
    async run({ context, caller, params, body: { reason, digest: shown } }) {
      return answerOf(
        await disqualifyAfterFinish(context, caller.member.id, whoseOf(params), { reason, shown }),
      );
    },
  }),
];
