import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { Link, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { enter } from '../auth/door.server';
import { resetByEmail } from '../auth/email.server';
import { readWay, signInPath } from '../auth/way';
import { DoorCard } from '../components/door/DoorCard';
import { NewPasswordField } from '../components/door/DoorFields';
import { useEmailedLink } from '../components/door/use-emailed-link';
import type { Refused } from '../forms/parse-form.server';
import { titled } from '../frame/page-meta';
import { ActionForm, SubmitButton } from '../ui/ActionForm';

export const meta = titled('Choose a new password');

export async function action(args: ActionFunctionArgs): Promise<Response | Refused> {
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
    const lead = 'It has been used, or has run out. Only the newest email’s link works.';
    return <DoorCard title="This link no longer works" lead={lead} footer={footer} />;
  }
  return (
    <DoorCard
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
    </DoorCard>
  );
}
