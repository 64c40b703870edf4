import { Link } from '@remix-run/react';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import type { PlayerRef } from '../../engine/tournament/player';
import {
  awaitedStage,
  formatBuyIn,
  hasEnded,
  isBeingPlayed,
  isInPlay,
  overlayOf,
  poolName,
  qualifyingDay,
  shownPool,
} from '../tournaments/listing-words';
import { formatCount, formatCredits } from '../ui/format/numbers';
import { PlayerName } from '../ui/PlayerName';
import { LocalTime } from '../ui/time/LocalTime';
import styles from './ListingGroup.module.css';
import { Edition, ListingTraits, OwnBadge, StatusBadge } from './ListingMarks';
import { Timing } from './Timing';

/** A titled list of events, or nothing if there are none. */
export function ListingGroup({
  title,
  events,
  winners,
}: {
  title: string;
  events: Listing[];
  winners?: Partial<Record<string, PlayerRef>>;
}): ReactElement | null {
  const titleId = useId();
  if (events.length === 0) return null;
  return (
    <section className={styles.group} aria-labelledby={titleId}>
      <h2 id={titleId} className="eyebrow">
        {title}
      </h2>
      <ul>
        {events.map((event) => (
          <ListingRow key={event.id} event={event} winner={winners?.[event.id]} />
        ))}
      </ul>
    </section>
  );
}

function ListingRow({ event, winner }: { event: Listing; winner?: PlayerRef }): ReactElement {
  const overlay = hasEnded(event) ? 0 : overlayOf(event);
  return (
    <li
      className={styles.row}
      data-own={event.mine !== null && !hasEnded(event)}
      data-featured={event.featured && !hasEnded(event)}
    >
      <Tile event={event} />
      <div className={styles.what}>
        <Link to={`/tournaments/${event.id}`}>{event.name}</Link>
        <Edition event={event} />
        <p>
          <ListingTraits event={event} />
        </p>
      </div>
      <div className={styles.when}>
        {winner ? (
          <p>
            Won by{' '}
            <b>
              <PlayerName player={winner} />
            </b>
          </p>
        ) : (
          <StatusBadge event={event} />
        )}
        <OwnBadge event={event} />
        <p>
          <Timing event={event} />
        </p>
      </div>
      <dl className={styles.figures}>
        <Figure label="Buy-in">{formatBuyIn(event)}</Figure>
        <Figure label={poolName(event)} note={overlay > 0 && `${formatCredits(overlay)} overlay`}>
          {formatCredits(shownPool(event))}
        </Figure>
        {qualifyingDay(event) ? (
          <Figure label="Qualified">
            {formatCount(event.days?.at(-1)?.entries ?? 0)}{' '}
            <small>/ {formatCount(event.entries)}</small>
          </Figure>
        ) : isInPlay(event) ? (
          <Figure label="Players left">
            {formatCount(event.playersLeft)} <small>/ {formatCount(event.entries)}</small>
          </Figure>
        ) : (
          <Figure label="Entries">
            {formatCount(event.entries)}
            {event.maxPlayers !== null && !hasEnded(event) && (
              <small> / {formatCount(event.maxPlayers)}</small>
            )}
          </Figure>
        )}
      </dl>
    </li>
  );
}

/** The date, as on a calendar's leaf. The row says the same in words. */
function Tile({ event }: { event: Listing }): ReactElement {
  const live = isBeingPlayed(event);
  const at = awaitedStage(event)?.startsAt ?? event.startedAt ?? event.startsAt ?? event.endedAt;
  const [above, figure] = live
    ? ['Level', event.level ?? 1]
    : at === null
      ? ['Seats', Math.max(0, (event.maxPlayers ?? 0) - event.entries)]
      : [
          <LocalTime key="month" at={at} format="month" />,
          <LocalTime key="day" at={at} format="day-of-month" />,
        ];
  return (
    <div
      className={styles.tile}
      data-state={live ? 'live' : hasEnded(event) ? 'over' : 'coming'}
      aria-hidden
    >
      <small>{above}</small>
      <b className="display">{figure}</b>
    </div>
  );
}

function Figure(props: {
  label: string;
  note?: string | false;
  children: ReactNode;
}): ReactElement {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
      {props.note && <dd className={styles.overlay}>{props.note}</dd>}
    </div>
  );
}
