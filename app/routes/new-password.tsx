import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { Link, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { NewPasswordField } from '../auth/AuthFields';
import { resetByEmail } from '../auth/email.server';
import { enter } from '../auth/sign-in.server';
import { useEmailedLink } from '../auth/use-emailed-link';
import { readWay, signInPath } from '../auth/way';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

export const meta = titled('Choose a new password');

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  const reset = await resetByEmail(args);
  if (!('userId' in reset)) return reset;
  const way = readWay(args.request.url);
  const entered = await enter(args, reset.userId, way.name, way);
  // The sign-in page asks for a name that is missing, and explains a suspension.
  return 'response' in entered ? entered.response : redirect(signInPath('reset', way));
}

export default function NewPassword(): ReactElement {
  const link = useEmailedLink();
  const { search } = useLocation();
  const footer = <Link to={{ pathname: '/forgot-password', search }}>Ask for another link</Link>;

  if (link?.accessToken === null) {
    const lead = 'It has been used, has run out, or was replaced by a newer link.';
    return <AuthCard title="This link no longer works" lead={lead} footer={footer} />;
  }
  return (
    <AuthCard
      title="Choose a new password"
      lead="Other devices will be signed out."
      footer={footer}
    >
      <ActionForm>
        <input type="hidden" name="accessToken" value={link?.accessToken ?? ''} />
        <NewPasswordField name="password" label="New password" />
        <SubmitButton wide disabled={!link}>
          Save and sign in
        </SubmitButton>
      </ActionForm>
    </AuthCard>
  );
}
