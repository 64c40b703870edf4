import { useState, type ReactElement, type ReactNode } from 'react';
import { listInWords } from '../../../engine/list-in-words';
import { flightsOpenTo } from '../../entries/flight-state';
import { JoinToPlay } from '../../entries/JoinToPlay';
import { RegisterDialog } from '../../entries/RegisterDialog';
import { useFrame } from '../../shell/use-frame';
import {
  formatBuyIn,
  hasPlace,
  isBeingPlayed,
  poolName,
  shownPool,
} from '../../tournaments/listing-words';
import { Avatar } from '../../ui/Avatar';
import { ButtonLink } from '../../ui/Button';
import { formatCount, formatCredits } from '../../ui/format/numbers';
import { Banner } from '../../ui/layout/Banner';
import { Edition, ListingTraits, OwnBadge, StatusBadge } from '../ListingMarks';
import { Timing } from '../Timing';
import type { NextEvent } from './home';
import styles from './NextUp.module.css';

const NAMES_SHOWN = 2;

/** The one event that matters most to the viewer, or `children` if there is none. */
export function NextUp({
  next: latest,
  children,
}: {
  next: NextEvent | null;
  children: ReactNode;
}): ReactNode {
  const { viewer, seats } = useFrame();
  // While its dialog is open the event stays, so that a refusal such as "it is full" can be read.
  const [asking, setAsking] = useState(false);
  const [next, setNext] = useState(latest);
  if (next !== latest && (!asking || next?.event.id === latest?.event.id)) setNext(latest);
  if (!next) return children;

  const { event, tickets, pastEntries } = next;
  const entered = hasPlace(event);
  const path = `/tournaments/${event.id}`;
  const seated = seats.some(({ tournamentId }) => tournamentId === event.id);
  const poolCents = shownPool(event);
  return (
    <Banner aria-label="Next up" className={styles.next}>
      <div className={styles.words}>
        <div className={styles.when}>
          <span className="eyebrow">
            {isBeingPlayed(event) ? 'On now' : entered ? 'Your next game' : 'Next up'}
          </span>
          <Timing event={event} />
        </div>
        <h2 className="display" data-long={event.name.length > 32}>
          {event.name}
          <Edition event={event} />
        </h2>
        <p className="muted small">
          <ListingTraits event={event} />
        </p>
      </div>
      <dl className={styles.stakes}>
        {poolCents > 0 && (
          <div>
            <dt className="eyebrow">{poolName(event)}</dt>
            <dd className={`display ${styles.pool}`}>{formatCredits(poolCents)}</dd>
          </div>
        )}
        <div>
          <dt className="eyebrow">Buy-in</dt>
          <dd className="display">{formatBuyIn(event)}</dd>
        </div>
      </dl>
      <Entrants {...next} />
      <span className="visually-hidden" aria-live="polite">
        {entered && 'You have a place.'}
      </span>
      <div className={styles.actions}>
        {seated ? (
          <ButtonLink to={`${path}/play`} variant="primary">
            Return to the game
          </ButtonLink>
        ) : entered && !asking ? (
          <p className={styles.own}>
            <OwnBadge event={event} />
            {event.overdue && <StatusBadge event={event} />}
          </p>
        ) : viewer ? (
          <RegisterDialog
            key={event.id}
            event={event}
            tickets={tickets}
            reEntry={pastEntries.length > 0}
            flights={flightsOpenTo(event, pastEntries)}
            named
            onToggle={setAsking}
          />
        ) : (
          <JoinToPlay path={path} />
        )}
        <ButtonLink to={path} className={styles.details}>
          Details
        </ButtonLink>
      </div>
    </Banner>
  );
}

function Entrants({ event, entrants: { faces, players } }: NextEvent): ReactElement {
  const { viewer } = useFrame();
  if (players === 0) {
    return (
      <p className="muted small">
        {event.entries > 0 ? 'Nobody is in just now.' : 'Nobody has entered yet. Be the first.'}
      </p>
    );
  }
  const names = faces
    .slice(0, NAMES_SHOWN)
    .map(({ playerId, name, bot }) =>
      // Isolated, so that a name written from right to left cannot turn the sentence round.
      playerId === viewer?.id ? 'You' : `\u2068${name}\u2069${bot ? ' (bot)' : ''}`,
    )
    .sort((a, b) => Number(b === 'You') - Number(a === 'You'));
  const others = players - names.length;
  const more = `${formatCount(others)} more`;
  const who = listInWords(others > 0 ? [...names, more] : names);
  return (
    <div className={styles.entrants}>
      <span className={styles.faces}>
        {faces.map((player) => (
          <Avatar key={player.playerId} player={player} />
        ))}
      </span>
      <p className="small">
        {who} {players === 1 && who !== 'You' ? 'is' : 'are'} in
      </p>
    </div>
  );
}
