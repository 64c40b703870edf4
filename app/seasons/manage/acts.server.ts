import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import type { Outcome } from '../../../db/outcome';
import type { Database } from '../../../db/pool';
import { adjustPoints } from '../../../db/seasons/adjustments';
import { closeSeason, replaceFinal, type Awarded } from '../../../db/seasons/close';
import { chooseEvent } from '../../../db/seasons/events';
import { deleteSeason } from '../../../db/seasons/save';
import { lineOfText } from '../../../db/text';
import { announceTournament, announceWallets } from '../../../live/announce';
import { requireAdmin } from '../../http/access/guards.server';
import { creditsField } from '../../http/forms/field-schemas.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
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
  z.object({ intent: z.literal('replace-final'), finalId: z.guid('Choose the new final.') }),
  z.object({ intent: z.enum(['close', 'delete']) }),
]);

export async function actOnSeason(
  args: ActionFunctionArgs,
): Promise<RefusedForm | Response | null> {
  const { id: adminId } = await requireAdmin(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const { db, bus } = args.context;
  const done = await perform(db, { adminId, seasonId: args.params.id ?? '' }, form.value);
  if (!done.ok) return form.refuse(SEASON_PROBLEMS[done.refusal]);
  if (done.finalId && done.winnerIds) {
    announceTournament(bus, done.finalId);
    announceWallets(bus, done.winnerIds);
  }
  return form.value.intent === 'delete' ? redirect('/admin/seasons') : null;
}

function perform(
  db: Database,
  by: { adminId: string; seasonId: string },
  act: z.output<typeof schema>,
): Promise<Outcome<keyof typeof SEASON_PROBLEMS, Partial<Awarded>>> {
  switch (act.intent) {
    case 'count':
    case 'leave-out':
      return chooseEvent(db, by, { ...act, counts: act.intent === 'count' });
    case 'adjust': {
      const points = act.direction === 'add' ? act.amount : -act.amount;
      return adjustPoints(db, by, { ...act, id: act.key, points });
    }
    case 'replace-final':
      return replaceFinal(db, by, act.finalId);
    case 'close':
      return closeSeason(db, by);
    case 'delete':
      return deleteSeason(db, by);
  }
}
