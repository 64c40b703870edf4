import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { SignUpMode } from '../../db/settings/club';
import type { Cents } from '../../engine/units';
import type { SignInMethods } from '../../supabase/accounts';
import { AuthCard } from '../auth/AuthCard';
import { SignUpForm } from '../auth/AuthFields';
import { otherWaysIn } from '../auth/methods.server';
import { OtherWaysIn } from '../auth/OtherWaysIn';
import { nextPage, requireSignedOut, returnToInvite } from '../auth/sessions.server';
import { signUp } from '../auth/sign-in.server';
import { withNext } from '../http/access/next-page';
import { titled } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { creditsInWords } from '../ui/format/numbers';

export const meta = titled('Sign up');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ mode: SignUpMode; startingCents: Cents; next: string; methods: SignInMethods }> {
  await requireSignedOut(args);
  await returnToInvite(args);
  const { signUp: mode, startingCents } = await args.context.club();
  const methods = await otherWaysIn(args.context);
  return { mode, startingCents, next: nextPage(args.request), methods };
}

export function action(args: ActionFunctionArgs): ReturnType<typeof signUp> {
  return signUp(args, { next: nextPage(args.request) });
}

export default function SignUp(): ReactElement {
  const { mode, startingCents, next, methods } = useLoaderData<typeof loader>();
  const { club } = useFrame();
  const footer = (
    <>
      Already a member? <Link to={withNext('/sign-in', next)}>Sign in</Link>
    </>
  );

  if (mode === 'invite') {
    const lead = `${club.name} takes new members by invitation. Ask a member for the invite link.`;
    return <AuthCard title="By invitation only" lead={lead} footer={footer} />;
  }
  const lead = [
    mode === 'approval' && 'An admin approves each new member.',
    startingCents > 0 && `You start with ${creditsInWords(startingCents)}.`,
    'The room takes no payments.',
  ];
  return (
    <AuthCard title={`Join ${club.name}`} lead={lead.filter(Boolean).join(' ')} footer={footer}>
      <SignUpForm />
      <OtherWaysIn methods={methods} way={{ next }} />
    </AuthCard>
  );
}
