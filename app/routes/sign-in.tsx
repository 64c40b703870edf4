import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import type { SignInMethods } from '../../supabase/accounts';
import { AuthCard } from '../auth/AuthCard';
import { EmailField, NameField, PasswordField } from '../auth/AuthFields';
import { otherWaysIn } from '../auth/methods.server';
import { OtherWaysIn } from '../auth/OtherWaysIn';
import { requireSignedOut } from '../auth/sessions.server';
import { signIn } from '../auth/sign-in.server';
import { useEmailedLink } from '../auth/email/use-emailed-link';
import { joinPath, readWay, withWay, type Occasion } from '../auth/way';
import { withNext } from '../http/access/next-page';
import { titled } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { useFormState } from '../ui/forms/form-state';

export const meta = titled('Sign in');

const LEADS: Record<Occasion, string> = {
  sent:
    'Open the link in it to confirm your address, then sign in. If you signed up before, your ' +
    'first password still counts, and no email comes for an address that is confirmed already.',
  confirmed: 'Your address is confirmed. Sign in to finish.',
  reset: 'Your new password is saved. Sign in with it.',
  suspended:
    'Your new password is saved, but your account is suspended. Ask one of the club’s admins about it.',
};
const SPENT_LINK =
  'That link has been used, or has run out. Sign in, and you will be sent another if you need one.';

export async function loader(
  args: LoaderFunctionArgs,
): Promise<ReturnType<typeof readWay> & { methods: SignInMethods }> {
  const way = readWay(args.request.url);
  // Auth's answer to a confirmation link would follow a redirect, and stay in the address.
  const mustShow = way.token || way.occasion === 'confirmed' || way.occasion === 'suspended';
  if (!mustShow) await requireSignedOut(args);
  return { ...way, methods: await otherWaysIn(args.context) };
}

export function action(args: ActionFunctionArgs): ReturnType<typeof signIn> {
  return signIn(args, readWay(args.request.url));
}

export default function SignIn(): ReactElement {
  const { token, next, name, occasion, methods } = useLoaderData<typeof loader>();
  const { club } = useFrame();
  const link = useEmailedLink();
  const signUpPath = token ? joinPath(token, next) : withNext('/sign-up', next);
  const welcome = club.membersOnly ? `${club.name} is for its members only.` : 'Welcome back.';

  return (
    <AuthCard
      title={occasion === 'sent' ? 'Check your email' : 'Sign in'}
      lead={link?.spent ? SPENT_LINK : occasion ? LEADS[occasion] : welcome}
      footer={
        <>
          New here? <Link to={signUpPath}>Sign up</Link>
        </>
      }
    >
      <ActionForm>
        <EmailField />
        <PasswordField />
        <NameIfMissing chosen={name} />
        <SubmitButton wide>Sign in</SubmitButton>
      </ActionForm>
      <ButtonLink variant="quiet" to={withWay('/forgot-password', { token, next, name })}>
        Forgot your password?
      </ButtonLink>
      <OtherWaysIn methods={methods} way={{ token, next, name }} />
    </AuthCard>
  );
}

/** An account that was confirmed by email has no name until its first sign-in. */
function NameIfMissing({ chosen }: { chosen?: string }): ReactElement | null {
  const wanted = useFormState().refusal?.errors.name !== undefined;
  const [asked, setAsked] = useState(wanted);
  if (wanted && !asked) setAsked(true);
  return asked ? <NameField defaultValue={chosen} /> : null;
}
