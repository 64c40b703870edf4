import { Link } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import { Edition, ListingTraits, StatusBadge } from '../lobby/ListingMarks';
import { formatCount, formatPrice, plural } from '../ui/format/numbers';
import styles from '../ui/layout/admin.module.css';
import { LocalTime } from '../ui/time/LocalTime';
import { isInPlay } from './listing-words';

interface Props {
  events: Listing[];
  /** Buttons for an event, set after its status. */
  actionsFor?: (event: Listing) => ReactNode;
}

export function EventList({ events, actionsFor }: Props): ReactElement {
  return (
    <ul className={styles.items}>
      {events.map((event) => (
        <li key={event.id}>
          <div>
            <Link to={`/admin/tournaments/${event.id}`} className={styles.name}>
              {event.name}
            </Link>
            <Edition event={event} />
            <p className="muted small">
              <EventLine event={event} />
            </p>
          </div>
          <div className="row">
            <span className="small figures">
              {isInPlay(event)
                ? `${formatCount(event.playersLeft)} of ${formatCount(event.entries)} left`
                : plural(event.entries, 'entry', 'entries')}
            </span>
            <StatusBadge event={event} />
          </div>
          {actionsFor?.(event)}
        </li>
      ))}
    </ul>
  );
}

export function EventLine({ event }: { event: Listing }): ReactElement {
  const start = event.startedAt ?? event.startsAt;
  return (
    <>
      {start === null ? 'When full' : <LocalTime at={start} />} ·{' '}
      <span className={styles.unbroken}>{formatPrice(event.buyInCents, event.feeCents)}</span> ·{' '}
      <ListingTraits event={event} />
    </>
  );
}
