import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useActionData, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { answerTopUp, listTopUpRequests, type TopUpRequest } from '../../db/credits/top-ups';
import type { Club } from '../../db/settings/club';
import { announceWallets } from '../../live/announce';
import { AllowanceForm } from '../credits/AllowanceForm';
import { TopUps } from '../credits/TopUps';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { allowanceSchema, saveAllowance } from '../settings/settings.server';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import layout from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Credits');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ club: Club; requests: TopUpRequest[] }> {
  await requireAdmin(args);
  return {
    club: await args.context.club(),
    requests: await listTopUpRequests(args.context.db.sql),
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | 'saved' | null> {
  const admin = await requireAdmin(args);
  const { db, bus } = args.context;
  const answerSchema = z.object({ intent: z.enum(['approve', 'decline']), id: z.guid() });
  const form = await parseForm(
    args.request,
    z.discriminatedUnion('intent', [allowanceSchema, answerSchema]),
  );
  if (!form.ok) return form.refusal;
  if (form.value.intent === 'allowance') {
    await saveAllowance(db, admin.id, form.value);
    return 'saved';
  }

  const { id: requestId, intent } = form.value;
  const answer = await answerTopUp(db, {
    adminId: admin.id,
    requestId,
    approve: intent === 'approve',
  });
  if (!answer.ok) return form.refuse('That request has been answered already.');
  announceWallets(bus, [answer.userId]);
  return null;
}

export default function Credits(): ReactElement {
  const { club, requests } = useLoaderData<typeof loader>();
  const saved = useActionData<typeof action>() === 'saved';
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
        <AllowanceForm club={club} saved={saved} />
      </div>
    </>
  );
}
