import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { Form } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { applicantOf, nextPage, returnToInvite } from '../auth/sessions.server';
import { titled } from '../shell/page-meta';
import { useRetry } from '../shell/reload/use-retry';
import { Button } from '../ui/Button';

const CHECK_EVERY_MS = 5000;

export const meta = titled('Waiting for approval');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  if (!(await applicantOf(args))) throw redirect(nextPage(args.request));
  await returnToInvite(args);
  return null;
}

export default function Waiting(): ReactElement {
  useRetry(CHECK_EVERY_MS);

  return (
    <AuthCard
      title="Waiting for approval"
      lead="Your account is made, and an admin has yet to let you in."
    >
      <p>This page moves on by itself when they do. You can also close it and come back later.</p>
      <Form method="post" action="/sign-out" reloadDocument>
        <Button type="submit" wide>
          Sign out
        </Button>
      </Form>
    </AuthCard>
  );
}
