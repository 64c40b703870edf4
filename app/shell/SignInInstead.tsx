import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { safeNext, withNext } from '../http/access/next-page';
import { ButtonLink } from '../ui/Button';
import { useFrame } from './use-frame';

/** For a member who has followed a spent link while signed out. It keeps where the link led. */
export function SignInInstead(): ReactElement | null {
  const [query] = useSearchParams();
  if (useFrame().viewer) return null;
  return (
    <ButtonLink variant="primary" to={withNext('/sign-in', safeNext(query.get('next')))}>
      Sign in
    </ButtonLink>
  );
}
