import { isRouteErrorResponse, useRouteError } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { PageRefusal } from '../http/refuse-page';
import { Button, ButtonLink } from '../ui/Button';
import { TwoCards } from '../ui/layout/EmptyState';
import styles from './ErrorPage.module.css';
import { useRetry } from './reload/use-retry';
import { SignInInstead } from './SignInInstead';
import { useStorageFault } from './use-storage-fault';

const RETRY_MS = 5000;

/** The root's `ErrorBoundary`. The first refresh that is answered brings the page back. */
export function ErrorPage(): ReactElement {
  const error = useRouteError();
  const refused = isRouteErrorResponse(error) && error.status < 500;
  useRetry(refused ? null : RETRY_MS);
  const fault = useStorageFault(!refused);
  const { title, message } = fault
    ? { title: 'The room cannot store anything', message: `${fault} Tell the club’s owner.` }
    : explain(error);
  return (
    <div className={styles.page}>
      <TwoCards />
      <h1>{title}</h1>
      <p className="muted">{message}</p>
      <div className="row">
        {!refused && (
          <Button variant="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        )}
        {isRouteErrorResponse(error) && error.status === 410 && <SignInInstead />}
        <ButtonLink to="/" reloadDocument>
          Go to the lobby
        </ButtonLink>
      </div>
    </div>
  );
}

function explain(error: unknown): PageRefusal {
  if (isRouteErrorResponse(error)) {
    const data: unknown = error.data;
    if (typeof data === 'object' && data && 'title' in data) return data as PageRefusal;
    if (error.status === 404) {
      return { title: 'No such page', message: 'The link may be old, or cut short.' };
    }
    if (error.status < 500) {
      const message = typeof data === 'string' ? data : '';
      return { title: 'That cannot be done', message: message.replace(/^Error: .*/, '') };
    }
  }
  return {
    title: 'This page could not be loaded',
    message: 'Your connection may have dropped, or the room is in trouble. It will be tried again.',
  };
}
