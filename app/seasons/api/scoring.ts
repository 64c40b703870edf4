/** The changes that score results again. Each has a preview, which is the change rolled back. */
import { z } from 'zod';
import { ifStandingsAsShown, previewOf } from '../../../club/seasons/preview';
import { setMultiplier } from '../../../club/seasons/points';
import { createSeason, editSeason } from '../../../club/seasons/save';
import { SETTINGS } from '../../../engine/event/settings';
import type { SeasonInput } from '../../../engine/seasons/terms';
import { operation } from '../../http/api/operation';
import { actOn, readSeason, UNLESS_OPEN } from './acting';
import { digestField, previewJson, previewShape, STANDINGS_CHANGED } from './preview';
import { seasonShape } from './shapes';
import { newTerms, termChanges, termsError, termsFrom } from './terms';

const multiplierShape = z.strictObject({ multiplier: SETTINGS.pointsMultiplier.schema.unwrap() });
const NO_EVENT = { 'no-such-event': 'No tournament has that id.' };

function seasonFrom(body: z.output<typeof newTerms>): SeasonInput {
  return { ...termsFrom(body), name: body.name, firstDay: body.first_day, lastDay: body.last_day };
}

export const scoringOperations = [
  operation({
    id: 'previewNewSeason',
    method: 'POST',
    path: '/seasons/preview',
    summary: 'The standings that a new season would have',
    access: 'club',
    body: newTerms,
    answer: previewShape,
    async run({ context, caller, body }) {
      const tried = await previewOf(context, (work) =>
        createSeason(work, caller.member.id, seasonFrom(body)),
      );
      if (!tried.ok) throw termsError(tried.problems);
      return previewJson(tried.preview);
    },
  }),

  operation({
    id: 'createSeason',
    method: 'POST',
    path: '/seasons',
    summary: 'Create a season',
    description:
      'A term that is left out takes its default. Events that were played in its dates count too.',
    access: 'club',
    body: newTerms.extend({ digest: digestField }),
    status: 201,
    answer: seasonShape,
    refusals: STANDINGS_CHANGED,
    async run({ context, caller, body }) {
      const made = await ifStandingsAsShown(context, body.digest, (work) =>
        createSeason(work, caller.member.id, seasonFrom(body)),
      );
      if (made.ok) return readSeason(context.db.sql, made.id);
      if (made.refusal === 'invalid') throw termsError(made.problems);
      return made;
    },
  }),

  operation({
    id: 'previewSeasonUpdate',
    method: 'POST',
    path: '/seasons/{id}/preview',
    summary: 'The standings that a change of terms would give',
    access: 'club',
    body: termChanges,
    answer: previewShape,
    refusals: UNLESS_OPEN,
    async run({ context, body, ...call }) {
      const tried = await previewOf(context, (work) =>
        editSeason(work, actOn(call), termsFrom(body)),
      );
      if (tried.ok) return previewJson(tried.preview);
      if (tried.refusal === 'invalid') throw termsError(tried.problems);
      return tried;
    },
  }),

  operation({
    id: 'updateSeason',
    method: 'PATCH',
    path: '/seasons/{id}',
    summary: 'Change an open season’s terms',
    description: 'Only what is sent changes. Every result is scored again.',
    access: 'club',
    body: termChanges.extend({ digest: digestField }),
    answer: seasonShape,
    refusals: { ...UNLESS_OPEN, ...STANDINGS_CHANGED },
    async run({ context, body, ...call }) {
      const saved = await ifStandingsAsShown(context, body.digest, (work) =>
        editSeason(work, actOn(call), termsFrom(body)),
      );
      if (saved.ok) return readSeason(context.db.sql, saved.id);
      if (saved.refusal === 'invalid') throw termsError(saved.problems);
      return saved;
    },
  }),

  operation({
    id: 'previewPointsMultiplier',
    method: 'POST',
    path: '/tournaments/{id}/multiplier/preview',
    summary: 'The standings that another points multiplier would give',
    access: 'club',
    body: multiplierShape,
    answer: previewShape,
    refusals: NO_EVENT,
    async run({ context, caller, params, body }) {
      const tried = await previewOf(context, (work) =>
        setMultiplier(work, caller.member.id, { ...body, tournamentId: params.id }),
      );
      return tried.ok ? previewJson(tried.preview) : tried;
    },
  }),

  operation({
    id: 'setPointsMultiplier',
    method: 'PUT',
    path: '/tournaments/{id}/multiplier',
    summary: 'Correct a tournament’s points multiplier, also after its end',
    description: 'Every open season scores it again. A closed one keeps its points.',
    access: 'club',
    body: multiplierShape.extend({ digest: digestField }),
    answer: z.object({ multiplier: z.number() }),
    refusals: { ...NO_EVENT, ...STANDINGS_CHANGED },
    async run({ context, caller, params, body: { multiplier, digest } }) {
      const done = await ifStandingsAsShown(context, digest, (work) =>
        setMultiplier(work, caller.member.id, { multiplier, tournamentId: params.id }),
      );
      return done.ok ? { multiplier } : done;
    },
  }),
];
