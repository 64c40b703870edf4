import type { ActionFunctionArgs } from '@remix-run/node';
import { Link, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { signInByLink } from '../auth/email/email-sign-in.server';
import { addressIn } from '../auth/email/emailed-link';
import { useEmailedLink } from '../auth/email/use-emailed-link';
import { titled } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

export const meta = titled('Sign in');

export function action(args: ActionFunctionArgs): ReturnType<typeof signInByLink> {
  return signInByLink(args);
}

/** It waits for a press, so that a link from somebody else cannot slip a visitor into their account. */
export default function EmailLink(): ReactElement {
  const link = useEmailedLink();
  const { search } = useLocation();
  const { club } = useFrame();
  const footer = <Link to={{ pathname: '/email-sign-in', search }}>Ask for another link</Link>;

  if (link?.accessToken === null) {
    const lead = 'It has been used, has run out, or was replaced by a newer link.';
    return <AuthCard title="This link no longer works" lead={lead} footer={footer} />;
  }
  const address = link && addressIn(link.accessToken);
  return (
    <AuthCard
      title={`Sign in to ${club.name}`}
      lead={address ? `This link is for ${address}.` : 'Your link has been opened.'}
      footer={footer}
    >
      <ActionForm>
        <input type="hidden" name="accessToken" value={link?.accessToken ?? ''} />
        <SubmitButton wide disabled={!link}>
          Continue
        </SubmitButton>
      </ActionForm>
    </AuthCard>
  );
}
