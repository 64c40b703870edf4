import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { signIn, type Way } from '../auth/door.server';
import { withNext } from '../auth/next-page';
import { nextPage, requireSignedOut } from '../auth/sessions.server';
import { DoorCard } from '../components/door/DoorCard';
import { EmailField, NameField, PasswordField } from '../components/door/DoorFields';
import { titled } from '../frame/page-meta';
import { useFrame } from '../frame/use-frame';
import { ActionForm, SubmitButton, useFormState } from '../ui/ActionForm';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

export const meta = titled('Sign in');

function wayIn(request: Request): Way {
  const token = new URL(request.url).searchParams.get('link') ?? undefined;
  return { token, next: nextPage(request) };
}

export async function loader(args: LoaderFunctionArgs): Promise<Way> {
  const way = wayIn(args.request);
  if (!way.token) await requireSignedOut(args);
  return way;
}

export function action(args: ActionFunctionArgs): ReturnType<typeof signIn> {
  return signIn(args, wayIn(args.request));
}

export default function SignIn(): ReactElement {
  const { token, next } = useLoaderData<typeof loader>();
  const { club } = useFrame();
  const [forgot, setForgot] = useState(false);
  const signUpPath = token ? `/join/${encodeURIComponent(token)}` : '/sign-up';

  return (
    <DoorCard
      title="Sign in"
      lead={club.membersOnly ? `${club.name} is for its members only.` : 'Welcome back.'}
      footer={
        <>
          New here? <Link to={withNext(signUpPath, next)}>Sign up</Link>
        </>
      }
    >
      <ActionForm>
        <EmailField />
        <PasswordField />
        <NameIfMissing />
        <SubmitButton wide>Sign in</SubmitButton>
      </ActionForm>
      <Button variant="quiet" aria-expanded={forgot} onClick={() => setForgot(!forgot)}>
        Forgot your password?
      </Button>
      {forgot && (
        <Notice>
          Ask one of the club’s admins for a reset link. It lets you choose a new password, and you
          keep your credits and results.
        </Notice>
      )}
    </DoorCard>
  );
}

/** An account that was confirmed by email has no name until its first sign-in. */
function NameIfMissing(): ReactElement | null {
  const wanted = useFormState().refusal?.errors.name !== undefined;
  const [asked, setAsked] = useState(wanted);
  if (wanted && !asked) setAsked(true);
  return asked ? <NameField /> : null;
}
