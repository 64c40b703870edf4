import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { EmailField } from '../auth/AuthFields';
import { emailedAddress, signInByEmail } from '../auth/email/email-sign-in.server';
import { otherWaysIn } from '../auth/methods.server';
import { readWay, withWay, type Way } from '../auth/way';
import { titled } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { TextField } from '../ui/forms/Fields';

export const meta = titled('Sign in by email');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ offered: boolean; sentTo: string | null; way: Way }> {
  const { email: offered } = await otherWaysIn(args.context);
  return { offered, sentTo: emailedAddress(args), way: readWay(args.request.url) };
}

export function action(args: ActionFunctionArgs): ReturnType<typeof signInByEmail> {
  return signInByEmail(args);
}

export default function EmailSignIn(): ReactElement {
  const { offered, sentTo, way } = useLoaderData<typeof loader>();
  const { club } = useFrame();
  const footer = <Link to={withWay('/sign-in', way)}>Sign in another way</Link>;

  if (!offered) {
    const lead = 'This room does not offer that. Sign in with your password.';
    return <AuthCard title="Sign in by email" lead={lead} footer={footer} />;
  }
  if (sentTo === null) {
    const lead = 'You will get a link that signs you in, with no password.';
    return (
      <AuthCard title="Sign in by email" lead={lead} footer={footer}>
        <ActionForm key="send" intent="send">
          <EmailField />
          <SubmitButton wide>Email me a link</SubmitButton>
        </ActionForm>
      </AuthCard>
    );
  }
  const news =
    club.takesSignUps || way.token
      ? `A link is on its way to ${sentTo}.`
      : `If ${sentTo} has an account, a link is on its way.`;
  return (
    <AuthCard
      title="Check your email"
      lead={`${news} It works once, on any device.`}
      footer={footer}
    >
      <ActionForm key="code" intent="code">
        <input type="hidden" name="email" value={sentTo} />
        <TextField
          name="code"
          label="Code"
          inputMode="numeric"
          autoComplete="one-time-code"
          required
          hint="If the email has one, type it to sign in on this device."
        />
        <SubmitButton wide>Sign in</SubmitButton>
      </ActionForm>
      <ButtonLink variant="quiet" to={withWay('/email-sign-in', way)}>
        No email? Ask again
      </ButtonLink>
    </AuthCard>
  );
}
