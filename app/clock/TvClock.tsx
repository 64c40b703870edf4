import type { ReactElement } from 'react';
import { useConnection, useEvent } from '../shell/live/state';

import { useWakeLock } from '../table/alerts/use-wake-lock';
import type { TableTournament } from '../table/finish/own-result';

import { useEnding } from '../table/use-ending';
import { FeedSentence } from '../tournaments/feed/Feed';
import { NO_DEALER, PAUSE_SENTENCES } from '../tournaments/feed/feed-sentence';
import { Button, ButtonLink } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useHydrated } from '../ui/use-hydrated';
import { BlindClock } from './BlindClock';
import { Chimes } from './Chimes';
import type { StoredNight } from './load-tv.server';
import { NightBoard } from './NightBoard';
import styles from './TvClock.module.css';

export interface TvPage {
  tournament: TableTournament;
  /** Null for an event that is played online. */
  night: StoredNight | null;
}

/** The blind clock for a screen on the wall, with the latest news under it. */
export function TvClock({ tournament, night }: TvPage): ReactElement {
  const { state, loaded, inPlay } = useEvent(tournament.id);
  const lost = useConnection() === 'lost';
  const canFill = useHydrated() && document.fullscreenEnabled;
  const summary = state?.summary;
  const { over, feed } = useEnding(tournament);
  const started = tournament.started || summary !== undefined;
  const noDealer = started && !over && loaded && !inPlay;
  const latest = feed.findLast(({ event }) => event.type !== 'moved');
  useWakeLock(!over);

  let news = latest ? <FeedSentence event={latest.event} /> : null;
  if (summary?.pause) news = <>{PAUSE_SENTENCES[summary.pause]}</>;
  if (summary && noDealer && !night) news = <>{NO_DEALER}</>;
  if (summary?.inPerson?.result && !over)
    news = <>Play is over. This is provisional until the director confirms it.</>;
  if (night?.event.status === 'registering') news = null;
  if (lost)
    news = <>Connection lost. {night && summary ? 'The clock keeps time.' : 'Reconnecting…'}</>;

  let standby = started ? 'Loading the clock…' : 'Waiting for the start';
  if (noDealer) standby = NO_DEALER;
  if (over) standby = 'The tournament is over';

  return (
    <main className={styles.screen}>
      <header className={styles.header}>
        <ButtonLink
          variant="quiet"
          to={`/tournaments/${tournament.id}`}
          aria-label="Tournament page"
        >
          <Icon name="left" size={22} />
        </ButtonLink>
        <h1>{tournament.name}</h1>
        {canFill && (
          <Button variant="quiet" aria-label="Full screen" onClick={toggleFullScreen}>
            <Icon name="screen" size={22} />
          </Button>
        )}
      </header>
      {night ? (
        <NightBoard {...night} />
      ) : summary && !over ? (
        <BlindClock tournamentId={tournament.id} size="screen" />
      ) : (
        <p className={styles.standby}>{standby}</p>
      )}
      <p className={styles.news} role="status" data-lost={lost}>
        {news}
      </p>
      <div className={styles.sound}>
        <Chimes tournamentId={tournament.id} />
      </div>
    </main>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
