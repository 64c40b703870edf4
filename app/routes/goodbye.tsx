import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { requireSignedOut } from '../auth/sessions.server';
import { DoorCard } from '../components/door/DoorCard';
import { titled } from '../frame/page-meta';

export const meta = titled('Account deleted');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireSignedOut(args);
  return null;
}

export default function Goodbye(): ReactElement {
  return <DoorCard title="Your account is deleted" lead="Thank you for playing." />;
}
