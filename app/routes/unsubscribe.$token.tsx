import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { readUnsubscribeToken, unsubscribe } from '../../club/messages/choices';
import { readChoices } from '../../db/messages/choices';
import { AuthCard } from '../auth/AuthCard';
import { refusePage } from '../http/refuse-page';
import { titled } from '../shell/page-meta';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

export const meta = titled('Unsubscribe');

function noSuchLink(): Response {
  const message = 'Sign in, and switch off email under Notifications in your menu.';
  return refusePage(404, 'This link does not work', message);
}

/** It only asks, since mail scanners open every link. */
export async function loader({ params, context }: LoaderFunctionArgs): Promise<{ done: boolean }> {
  const userId = readUnsubscribeToken(context.sealer, params.token ?? '');
  if (!userId) throw noSuchLink();
  return { done: (await readChoices(context.db.sql, userId)).email.length === 0 };
}

/** A mail app posts here by itself, with no cookie, and must get no redirect (RFC 8058). */
export async function action({ params, context }: ActionFunctionArgs): Promise<null> {
  if (!(await unsubscribe(context, params.token ?? '')).ok) throw noSuchLink();
  return null;
}

export default function Unsubscribe(): ReactElement {
  const footer = <Link to="/account/notifications">Choose what reaches you</Link>;
  if (useLoaderData<typeof loader>().done) {
    const lead = 'The club emails you no more reminders or results.';
    return <AuthCard title="You are unsubscribed" lead={lead} footer={footer} />;
  }
  return (
    <AuthCard
      title="Stop the club’s emails?"
      lead="Reminders and results stop. You can still ask for a password reset."
      footer={footer}
    >
      <ActionForm>
        <SubmitButton wide>Unsubscribe</SubmitButton>
      </ActionForm>
    </AuthCard>
  );
}
