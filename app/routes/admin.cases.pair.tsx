import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { readPair } from '../../club/integrity/pairs';
import { openEvidence, readSignals, type EvidenceHand } from '../../club/integrity/signals';
import { namesOf } from '../../db/members/search';
import { isId } from '../../db/text';
import { SIGNAL_KINDS } from '../../engine/integrity/terms';
import { requireAdmin, requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery, searchText } from '../http/params.server';
import { PairView, type PairPage } from '../integrity/pairs/PairView';
import { EVIDENCE_REFUSALS, PAIR_REFUSALS } from '../integrity/words';
import { titled } from '../shell/page-meta';

const schema = z.object({
  intent: z.literal('evidence'),
  kind: z.enum(SIGNAL_KINDS),
  playerId: z.guid(),
  otherId: z.guid(),
});

export const meta = titled('Two players');

export async function loader(args: LoaderFunctionArgs): Promise<PairPage> {
  const staff = await requireStaff(args);
  const { sql } = args.context.db;
  const { tab, cursor } = parseQuery(
    args.request,
    z.object({ tab: searchText, cursor: pageCursor }),
  );
  const ids = new URL(args.request.url).searchParams.getAll('player').filter(isId).slice(0, 2);
  const [a, b] = ids.map((id) => id.toLowerCase());
  const largest = tab === 'largest';
  const page = {
    chosen: await namesOf(sql, ids),
    problem: null,
    pair: null,
    largest,
    signals: null,
  };
  if (!a || !b) return page;
  const pair = await readPair(sql, staff.id, [a, b], { cursor, largest });
  if (!pair.ok) return { ...page, problem: PAIR_REFUSALS[pair.refusal] };
  return {
    ...page,
    pair,
    signals: staff.role === 'admin' ? await readSignals(sql, staff.id, [a, b]) : null,
  };
}

/** The cards come only as this answer, so that no address shows them without a line in the log. */
export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | { hands: EvidenceHand[] }> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const opened = await openEvidence(args.context, admin.id, form.value);
  return opened.ok ? { hands: opened.hands } : form.refuse(EVIDENCE_REFUSALS[opened.refusal]);
}

export default function Pair(): ReactElement {
  return <PairView {...useLoaderData<typeof loader>()} />;
}
