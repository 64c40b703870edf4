import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { answerTopUp } from '../../club/credits/allowance';
import { revisionOf } from '../../club/revision';
import { listTopUpRequests, type TopUpRequest } from '../../db/credits/top-ups';
import type { Club } from '../../db/settings/club';
import { AllowanceForm, DirectorCapForm } from '../credits/AllowanceForm';
import { TopUps } from '../credits/TopUps';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, readForm, type RefusedForm } from '../http/forms/parse-form.server';
import type { SavedClub } from '../settings/ClubForm';
import { submitClubChange } from '../settings/settings.server';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import layout from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Credits');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ club: Club; revision: string; requests: TopUpRequest[] }> {
  await requireAdmin(args);
  const club = await args.context.club();
  return {
    club,
    revision: revisionOf(club),
    requests: await listTopUpRequests(args.context.db.sql),
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | SavedClub | null> {
  const { id: adminId } = await requireAdmin(args);
  const posted = await readForm(args.request);
  if (!posted.has('id')) return submitClubChange(args.context, adminId, posted);
  const form = await parseForm(
    posted,
    z.object({ intent: z.enum(['approve', 'decline']), id: z.guid() }),
  );
  if (!form.ok) return form.refusal;
  const { id: requestId, intent } = form.value;
  const answer = await answerTopUp(args.context, {
    adminId,
    requestId,
    approve: intent === 'approve',
  });
  return answer.ok ? null : form.refuse('That request has been answered already.');
}

export default function Credits(): ReactElement {
  const { requests, ...settings } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Credits"
        actions={<ButtonLink to="/admin/members/import">Import balances</ButtonLink>}
      >
        To give or remove credits and tickets, open the <Link to="/admin/members">member</Link>.
      </PageHeader>
      <div className={layout.withAside}>
        <TopUps requests={requests} />
        <div className="stack">
          <AllowanceForm {...settings} />
          <DirectorCapForm {...settings} />
        </div>
      </div>
    </>
  );
}
