import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { requireSignedOut } from '../auth/sessions.server';
import { titled } from '../shell/page-meta';

export const meta = titled('Account deleted');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireSignedOut(args);
  return null;
}

export default function Goodbye(): ReactElement {
  return <AuthCard title="Your account is deleted" lead="Thank you for playing." />;
}
