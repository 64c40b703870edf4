import type { ReactElement } from 'react';
import { withNext } from '../http/access/next-page';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';

/** A visitor's way in, which then leads to the event at `path`. */
export function JoinToPlay({ path }: { path: string }): ReactElement {
  const { takesSignUps } = useFrame().club;
  return (
    <ButtonLink to={withNext(takesSignUps ? '/sign-up' : '/sign-in', path)} variant="primary" wide>
      {takesSignUps ? 'Join to play' : 'Sign in to play'}
    </ButtonLink>
  );
}
