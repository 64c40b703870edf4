import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { signOutEverywhere } from '../../club/auth/sessions';
import { readEmail } from '../../db/members/accounts';
import { changeEmail, changePassword, deleteAccount, rename } from '../auth/account.server';
import { AccountSettings, type OwnAccount } from '../auth/AccountSettings';
import { emailField, newPasswordField, passwordField } from '../auth/credentials.server';
import { signInAs, signOut } from '../auth/sessions.server';
import { requireMember } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';

const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('name'), name: z.string('Enter a name.') }),
  z.object({
    intent: z.literal('password'),
    email: emailField,
    password: passwordField,
    newPassword: newPasswordField,
  }),
  z.object({
    intent: z.literal('email'),
    email: emailField,
    password: passwordField,
    newEmail: emailField,
  }),
  z.object({ intent: z.literal('devices') }),
  z.object({ intent: z.literal('delete'), email: emailField, password: passwordField }),
]);

export const meta = titled('Account settings');

export async function loader(args: LoaderFunctionArgs): Promise<OwnAccount> {
  const { id, name } = await requireMember(args);
  return { name, email: await readEmail(args.context.db.sql, id) };
}

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  const viewer = await requireMember(args);
  const { id } = viewer;
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const { context } = args;
  const { value } = form;
  const saved = `/account?saved=${value.intent}`;
  switch (value.intent) {
    case 'name': {
      const problem = await rename(context, viewer, value.name);
      return problem ? form.refuse(problem) : redirect(saved);
    }
    case 'password': {
      const problem = await changePassword(context, id, value);
      return problem ? form.refuse(problem) : signInAs(args, id, saved);
    }
    case 'email': {
      const done = await changeEmail(context, id, value);
      return 'problem' in done
        ? form.refuse(done.problem)
        : redirect(`/account?saved=${done.saved}`);
    }
    case 'devices':
      await signOutEverywhere(context, id);
      return signOut(args, '/sign-in');
    case 'delete': {
      const problem = await deleteAccount(context, id, value);
      return problem ? form.refuse(problem) : signOut(args, '/goodbye');
    }
  }
}

export default function Account(): ReactElement {
  return <AccountSettings {...useLoaderData<typeof loader>()} />;
}
