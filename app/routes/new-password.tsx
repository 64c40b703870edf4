import type { ActionFunctionArgs } from '@remix-run/node';
import { Link, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { NewPasswordField } from '../auth/AuthFields';
import { resetByEmail } from '../auth/email/email.server';
import { enterAfterReset } from '../auth/sign-in.server';
import { useEmailedLink } from '../auth/email/use-emailed-link';
import { readWay } from '../auth/way';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

export const meta = titled('Choose a new password');

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  const reset = await resetByEmail(args);
  if (!('userId' in reset)) return reset;
  return enterAfterReset(args, reset, readWay(args.request.url));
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
