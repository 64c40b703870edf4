import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { EmailField } from '../auth/AuthFields';
import { askForResetLink, sendsEmail } from '../auth/email/email.server';
import { readWay, withWay, type Way } from '../auth/way';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

export const meta = titled('Forgot your password?');

export function loader({ request, context }: LoaderFunctionArgs): {
  byEmail: boolean;
  sent: boolean;
  way: Way;
} {
  return {
    byEmail: sendsEmail(context),
    sent: new URL(request.url).searchParams.has('sent'),
    way: readWay(request.url),
  };
}

export async function action(args: ActionFunctionArgs): Promise<Response | RefusedForm> {
  return (
    (await askForResetLink(args)) ??
    redirect(withWay('/forgot-password?sent', readWay(args.request.url)))
  );
}

export default function ForgotPassword(): ReactElement {
  const { byEmail, sent, way } = useLoaderData<typeof loader>();
  const footer = <Link to={withWay('/sign-in', way)}>Back to signing in</Link>;

  if (!byEmail) {
    const lead =
      'Ask one of the club’s admins for a reset link. It lets you choose a new password, and you ' +
      'keep your credits and results.';
    return <AuthCard title="Forgot your password?" lead={lead} footer={footer} />;
  }
  if (sent) {
    const lead =
      'If that address has an account, a link is on its way. It works once, on any device. If ' +
      'none comes, one of the club’s admins can make you one.';
    return <AuthCard title="Check your email" lead={lead} footer={footer} />;
  }
  return (
    <AuthCard
      title="Forgot your password?"
      lead="You will get a link for choosing a new one. You keep your credits and results."
      footer={footer}
    >
      <ActionForm>
        <EmailField />
        <SubmitButton wide>Email me a link</SubmitButton>
      </ActionForm>
    </AuthCard>
  );
}
