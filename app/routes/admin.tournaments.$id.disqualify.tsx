import { data, redirect, type ActionFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { disqualifyAfterFinish } from '../../club/integrity/disqualify';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';
import { disqualifyReason } from '../integrity/fields.server';
import { DisqualifyView } from '../integrity/results/DisqualifyView';
import { loadDisqualify } from '../integrity/results/load.server';
import { DISQUALIFY_REFUSALS } from '../integrity/words';
import { titled } from '../shell/page-meta';

const schema = z.object({ memberId: z.guid(), shown: z.string(), reason: disqualifyReason });

export const meta = titled('Disqualify after the finish');

export const loader = loadDisqualify;

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  const admin = await requireAdmin(args);
  const tournamentId = requireId(args.params.id, 'tournament');
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const whose = { tournamentId, playerId: form.value.memberId.toLowerCase() };
  const done = await disqualifyAfterFinish(args.context, admin.id, whose, form.value);
  if (done.ok) return redirect(`/admin/tournaments/${tournamentId}/disqualify`);
  const refused = form.refuse(DISQUALIFY_REFUSALS[done.refusal]);
  // After a 400 Remix loads nothing again, and the new figures must show.
  return done.refusal === 'figures-changed' ? data(refused.data) : refused;
}

export default function Disqualify(): ReactElement {
  return <DisqualifyView {...useLoaderData<typeof loader>()} />;
}
