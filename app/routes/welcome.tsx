import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { MIN_PASSWORD_LENGTH } from '../../supabase/accounts';
import { AuthCard } from '../auth/AuthCard';
import { NameField } from '../auth/AuthFields';
import { joinAsNewcomer, loadWelcome, type WelcomePage } from '../auth/welcome.server';
import { FairPlayNote } from '../integrity/FairPlayNote';
import { titled } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { TextField } from '../ui/forms/Fields';

export const meta = titled('Welcome');

const REFUSALS = {
  'too-late': { title: 'This page has run out', lead: 'Sign in again to carry on.' },
  'invite-needed': {
    title: 'By invitation only',
    lead: 'That account is not a member’s. To join, ask a member for the invite link.',
  },
  'link-expired': {
    title: 'Your invitation no longer works',
    lead: 'It has been used, withdrawn or has run out. Ask one of the club’s admins for a new one.',
  },
};

export function loader(args: LoaderFunctionArgs): Promise<WelcomePage> {
  return loadWelcome(args);
}

export function action(args: ActionFunctionArgs): ReturnType<typeof joinAsNewcomer> {
  return joinAsNewcomer(args);
}

export default function Welcome(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { search } = useLocation();
  const { club } = useFrame();
  const signIn = <Link to={{ pathname: '/sign-in', search }}>Sign in</Link>;
  const footer = <>A member already, under another address? {signIn}</>;

  if ('refusal' in page) {
    const { refusal } = page;
    return <AuthCard {...REFUSALS[refusal]} footer={refusal === 'too-late' ? signIn : footer} />;
  }
  const { email, name, givenName, offerPassword, needsApproval } = page;
  const lead = [
    email && `You are joining with ${email}, which no other player sees.`,
    givenName && `Your name here is ${givenName}.`,
    needsApproval && 'An admin approves each new member.',
  ];
  return (
    <AuthCard title={`Join ${club.name}`} lead={lead.filter(Boolean).join(' ')} footer={footer}>
      <ActionForm>
        {givenName === null && <NameField defaultValue={name} />}
        {offerPassword && (
          <TextField
            name="password"
            label="Password, if you want one"
            type="password"
            autoComplete="new-password"
            hint={`At least ${MIN_PASSWORD_LENGTH} characters. Any that was chosen before stops working.`}
          />
        )}
        <SubmitButton wide>Join</SubmitButton>
        <FairPlayNote />
      </ActionForm>
    </AuthCard>
  );
}
