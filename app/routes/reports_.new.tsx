import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { fileReport } from '../../club/integrity/reports';
import { findMember } from '../../db/members/member';
import { MAX_SEATS } from '../../engine/hand/hand';
import { REPORT_REASONS } from '../../engine/integrity/terms';
import { FORMER_MEMBER } from '../../engine/members/names';
import { handNumber, requireHand, requireHandNumber } from '../hands/load-hand.server';
import { requireMember } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { parseQuery, requireId, searchText } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { ReportForm, type ReportPage } from '../integrity/cases/ReportForm';
import { reportText } from '../integrity/fields.server';
import { REPORT_REFUSALS } from '../integrity/words';
import { titled } from '../shell/page-meta';

const schema = z.object({
  event: z.guid().optional(),
  number: handNumber.optional(),
  playerIds: z.array(z.guid()).max(MAX_SEATS).default([]),
  reason: z.enum(REPORT_REASONS, 'Choose a reason.'),
  text: reportText,
});

export const meta = titled('Report');

export async function loader(args: LoaderFunctionArgs): Promise<ReportPage> {
  const viewer = await requireMember(args);
  const query = parseQuery(
    args.request,
    z.object({ event: searchText, number: searchText, member: searchText }),
  );
  if (!query.event) {
    const member = await findMember(args.context.db.sql, query.member);
    if (!member || member.status === 'pending' || member.name === FORMER_MEMBER)
      throw notFound('player');
    return { hand: null, players: [{ id: member.id, name: member.name }] };
  }
  const key = {
    tournamentId: requireId(query.event, 'hand'),
    number: requireHandNumber(query.number),
  };
  const { hand, event } = await requireHand(args.context, key, null);
  const others = hand.record.players.filter(
    ({ playerId, name, bot }) => !bot && playerId !== viewer.id && name !== FORMER_MEMBER,
  );
  return {
    hand: { ...key, eventName: event.name },
    players: others.map(({ playerId, name }) => ({ id: playerId, name })),
  };
}

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  const viewer = await requireMember(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { event, number = 0, ...report } = form.value;
  const hand = event ? { tournamentId: event, number } : null;
  const filed = await fileReport(args.context, viewer.id, { ...report, hand });
  return filed.ok ? redirect('/reports?sent') : form.refuse(REPORT_REFUSALS[filed.refusal]);
}

export default function NewReport(): ReactElement {
  return <ReportForm {...useLoaderData<typeof loader>()} />;
}
