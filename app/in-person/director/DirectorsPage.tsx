import type { ReactElement } from 'react';
import { BlindClock } from '../../clock/BlindClock';
import { useLobbyNotices } from '../../shell/live/messages';
import { useConnection, useEvent } from '../../shell/live/state';
import { useKeptFresh } from '../../shell/reload/use-kept-fresh';
import { useLiveReload } from '../../shell/reload/use-live-reload';
import { useWakeLock } from '../../table/alerts/use-wake-lock';
import { hasEnded, isInPlay } from '../../tournaments/listing-words';
import { ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Notice } from '../../ui/Notice';
import type { NightPage } from '../director.server';
import { BeforeDraw } from './BeforeDraw';
import styles from './Director.module.css';
import { InPlay } from './InPlay';

const RELOAD_GAP_MS = 1000;
const REFRESH_MS = 30_000;

/** An in-person event from the door to the result, for one thumb. */
export function DirectorsPage(page: NightPage): ReactElement {
  const { event } = page;
  const live = useEvent(isInPlay(event) ? event.id : null);
  const lost = useConnection() === 'lost';
  const reload = useLiveReload(RELOAD_GAP_MS);
  useLobbyNotices(({ tournamentId }) => tournamentId === event.id && reload());
  useKeptFresh(reload, hasEnded(event) ? null : REFRESH_MS);
  useWakeLock(!hasEnded(event));

  // With the socket down, the answer to an act still brings the page up to date.
  const told = live.state?.summary;
  const isNewer = (page.summary?.inPerson?.revision ?? -1) > (told?.inPerson?.revision ?? -1);
  const summary = (isNewer || (lost && page.summary) ? page.summary : told) ?? null;
  const cancelled = event.status === 'cancelled' || summary?.state === 'cancelled';
  const over = cancelled || hasEnded(event) || summary?.state === 'finished';

  return (
    <main className={styles.page}>
      <header className={styles.header}>
        <div className={styles.title}>
          <ButtonLink
            variant="quiet"
            to={`/admin/tournaments/${event.id}`}
            aria-label="Manage the event"
          >
            <Icon name="left" size={22} />
          </ButtonLink>
          <h1>{event.name}</h1>
          <ButtonLink variant="quiet" to={`/tournaments/${event.id}/clock`} target="_blank">
            <Icon name="screen" size={20} /> TV
          </ButtonLink>
        </div>
        {isInPlay(event) && !over && (
          <div className={styles.clock}>
            <BlindClock tournamentId={event.id} size="bar" />
          </div>
        )}
        {lost && !over && (
          <Notice tone="danger">
            No connection. Play on: the clock keeps time. Record what happened once this has gone.
          </Notice>
        )}
      </header>
      {over ? (
        <EmptyState
          title={cancelled ? 'The event is cancelled' : 'The result is confirmed'}
          action={
            <ButtonLink variant="primary" to={`/tournaments/${event.id}`}>
              Open its page
            </ButtonLink>
          }
        />
      ) : !isInPlay(event) ? (
        <BeforeDraw {...page} />
      ) : summary?.inPerson ? (
        <InPlay {...page} summary={summary} night={summary.inPerson} />
      ) : (
        <Notice>Fetching the seats…</Notice>
      )}
    </main>
  );
}
