import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { revisionOf } from '../../../club/revision';
import { ifStandingsAsShown } from '../../../club/seasons/preview';
import { createSeason, editSeason } from '../../../club/seasons/save';
import { listFinalChoices, type FinalChoice } from '../../../db/seasons/final';
import type { Season } from '../../../db/seasons/season';
import { TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { MAX_ENTRIES } from '../../../engine/event/values';
import { FORMULAS } from '../../../engine/seasons/points';
import { MAX_BEST_OF, MAX_TICKET_PLACES, type SeasonTerms } from '../../../engine/seasons/terms';
import { readPointsTable } from '../../../files/seasons/points-table';
import { requireAdmin } from '../../http/access/guards.server';
import { checkboxField, creditsField } from '../../http/forms/field-schemas.server';
import { orEmpty, wholeField } from '../../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { requireSeason } from '../load.server';
import { previewAnswer, shownBy, type PreviewAnswer } from './confirm.server';
import { SEASON_PROBLEMS } from './refusals';

export interface SeasonFormPage {
  terms: SeasonTerms;
  /** The one that is chosen, which may no longer be among `finals`. */
  final: Season['final'];
  finals: FinalChoice[];
  revision?: string;
}

const tableField = z.string().transform((text, context) => {
  const reading = readPointsTable(text);
  if (reading.ok) return reading.table;
  context.addIssue(reading.problem);
  return z.NEVER;
});

/** Only reads what was typed. `seasonSchema` has the rules. */
const formSchema = z
  .object({
    name: z.string().default(''),
    firstDay: z.string().default(''),
    lastDay: z.string().default(''),
    MTT: checkboxField,
    SNG: checkboxField,
    SATELLITE: checkboxField,
    minEntries: orEmpty(wholeField(2, MAX_ENTRIES)),
    formula: z.enum(FORMULAS, 'Choose how places are scored.'),
    pointsTable: tableField.optional(),
    attendancePoints: orEmpty(creditsField),
    bestOf: orEmpty(wholeField(1, MAX_BEST_OF)),
    knockoutPoints: orEmpty(creditsField),
    ticketPlaces: orEmpty(wholeField(0, MAX_TICKET_PLACES)),
    finalId: orEmpty(z.string()),
  })
  .transform((form) => ({
    ...form,
    eventTypes: TOURNAMENT_TYPES.filter((type) => form[type]),
    minEntries: form.minEntries ?? undefined,
    attendancePoints: form.attendancePoints ?? undefined,
    knockoutPoints: form.knockoutPoints ?? undefined,
    ticketPlaces: form.ticketPlaces ?? undefined,
  }));

export async function loadSeasonForm(args: LoaderFunctionArgs): Promise<SeasonFormPage> {
  await requireAdmin(args);
  const season = args.params.id === undefined ? null : await requireSeason(args);
  if (season?.status === 'closed') throw redirect(`/admin/seasons/${season.id}`);
  return {
    terms: season ?? suggestedTerms((await args.context.club()).timeZone),
    final: season?.final ?? null,
    revision: season ? revisionOf(season) : undefined,
    finals: await listFinalChoices(args.context.db.sql, season?.id ?? null),
  };
}

export async function submitSeason(
  args: ActionFunctionArgs,
): Promise<RefusedForm | PreviewAnswer | Response> {
  const { id: adminId } = await requireAdmin(args);
  const form = await parseForm(args.request, formSchema);
  if (!form.ok) return form.refusal;

  const seasonId = args.params.id;
  const saved = await ifStandingsAsShown(args.context, shownBy(form), (work) =>
    seasonId === undefined
      ? createSeason(work, adminId, form.value)
      : editSeason(work, { adminId, seasonId }, form.value, form.values.revision),
  );
  if (saved.ok) return redirect(`/admin/seasons/${saved.id}`);
  if (saved.refusal === 'standings-changed') return previewAnswer(form, saved);
  return saved.refusal === 'invalid'
    ? form.refuse(saved.problems, saved)
    : form.refuse(SEASON_PROBLEMS[saved.refusal]);
}

function suggestedTerms(timeZone: string): SeasonTerms {
  const today = DateTime.now().setZone(timeZone);
  return {
    name: '',
    firstDay: today.toISODate() ?? '',
    lastDay: today.plus({ months: 3 }).endOf('month').toISODate() ?? '',
    eventTypes: ['MTT'],
    minEntries: 2,
    formula: 'square-root',
    pointsTable: [],
    attendancePoints: 0,
    bestOf: null,
    knockoutPoints: 0,
    ticketPlaces: 0,
    finalId: null,
  };
}
