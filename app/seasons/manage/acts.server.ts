import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import type { ClubServices } from '../../../club/command';
import { closeSeason, replaceFinal } from '../../../club/seasons/close';
import { takeBackImport } from '../../../club/seasons/imports';
import { adjustPoints, chooseEvent, setMultiplier } from '../../../club/seasons/points';
import { ifStandingsAsShown } from '../../../club/seasons/preview';
import { deleteSeason, type ActOnSeason } from '../../../club/seasons/save';
import { SETTINGS } from '../../../engine/event/settings';
import type { Outcome } from '../../../engine/outcome';
import { lineOfText } from '../../../engine/text';
import { requireAdmin } from '../../http/access/guards.server';
import { creditsField } from '../../http/forms/field-schemas.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { typedFactor } from '../../ui/format/typed-number';
import { previewAnswer, shownBy, type PreviewAnswer } from './confirm.server';
import { SEASON_PROBLEMS } from './refusals';

const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.enum(['count', 'leave-out']), tournamentId: z.guid() }),
  z.object({
    intent: z.literal('adjust'),
    key: z.guid(),
    playerId: z.guid('Choose a player.'),
    direction: z.enum(['add', 'take']),
    amount: creditsField.refine((points) => points > 0, 'Enter more than nothing.'),
    reason: lineOfText('Say why.', 200),
  }),
  z.object({
    intent: z.literal('multiply'),
    tournamentId: z.guid(),
    multiplier: z
      .string()
      .default('')
      .transform((text): unknown => typedFactor(text))
      .pipe(SETTINGS.pointsMultiplier.schema),
  }),
  z.object({ intent: z.literal('take-back'), importId: z.guid() }),
  z.object({ intent: z.literal('replace-final'), finalId: z.guid('Choose the new final.') }),
  z.object({ intent: z.enum(['close', 'delete']), shown: z.string().optional() }),
]);

export async function actOnSeason(
  args: ActionFunctionArgs,
): Promise<RefusedForm | PreviewAnswer | Response | null> {
  const { id: adminId } = await requireAdmin(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const by = { adminId, seasonId: args.params.id ?? '' };
  const shown = ['multiply', 'take-back'].includes(form.value.intent) ? shownBy(form) : undefined;
  const done = await ifStandingsAsShown(args.context, shown, (work) =>
    perform(work, by, form.value),
  );
  if (done.ok) return form.value.intent === 'delete' ? redirect('/admin/seasons') : null;
  if (done.refusal === 'standings-changed') return previewAnswer(form, done);
  return form.refuse(SEASON_PROBLEMS[done.refusal]);
}

function perform(
  services: ClubServices,
  by: ActOnSeason,
  act: z.output<typeof schema>,
): Promise<Outcome<keyof typeof SEASON_PROBLEMS>> {
  switch (act.intent) {
    case 'count':
    case 'leave-out':
      return chooseEvent(services, by, { ...act, counts: act.intent === 'count' });
    case 'adjust': {
      const points = act.direction === 'add' ? act.amount : -act.amount;
      return adjustPoints(services, by, { ...act, id: act.key, points });
    }
    case 'multiply':
      return setMultiplier(services, by.adminId, act);
    case 'take-back':
      return takeBackImport(services, by, act.importId);
    case 'replace-final':
      return replaceFinal(services, by, act.finalId);
    case 'close':
      return closeSeason(services, by, act.shown);
    case 'delete':
      return deleteSeason(services, by);
  }
}
