import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { signOutEverywhere } from '../../club/auth/sessions';
import { isAccountOpen } from '../../db/members/accounts';
import { inspectLink } from '../../db/members/links';
import { AuthCard } from '../auth/AuthCard';
import { NewPasswordField } from '../auth/AuthFields';
import { accountProblem, newPasswordField } from '../auth/credentials.server';
import { SUSPENDED } from '../auth/enter.server';
import { enterAfterReset } from '../auth/sign-in.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { spentLink } from '../http/refuse-page';
import { titled } from '../shell/page-meta';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

export const meta = titled('Choose a new password');

async function requireLink({ params, context }: LoaderFunctionArgs) {
  const link = await inspectLink(context.db.sql, params.token ?? '');
  if (link?.kind !== 'reset') throw spentLink();
  return link;
}

export async function loader(args: LoaderFunctionArgs): Promise<{ name: string }> {
  return { name: (await requireLink(args)).name };
}

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  const { userId } = await requireLink(args);
  const form = await parseForm(args.request, z.object({ password: newPasswordField }));
  if (!form.ok) return form.refusal;

  const { accounts, db } = args.context;
  if (!(await isAccountOpen(db.sql, userId))) return form.refuse(SUSPENDED);
  const changed = await accounts.setPassword(userId, form.value.password);
  if (!changed.ok) return form.refuse(accountProblem(changed));
  await signOutEverywhere(args.context, userId);
  return enterAfterReset(args, { userId }, { next: '/' });
}

export default function Reset(): ReactElement {
  const { name } = useLoaderData<typeof loader>();
  return (
    <AuthCard title="Choose a new password" lead={`For ${name}. Other devices will be signed out.`}>
      <ActionForm>
        <NewPasswordField name="password" label="New password" />
        <SubmitButton wide>Save and sign in</SubmitButton>
      </ActionForm>
    </AuthCard>
  );
}
