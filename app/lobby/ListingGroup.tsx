import { Link } from '@remix-run/react';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import { stageInWords } from '../../engine/event/format';
import {
  awaitedStage,
  costOf,
  hasEnded,
  isInPlay,
  overlayOf,
  qualifyingDay,
  shownPool,
} from '../tournaments/listing-words';
import { formatCount, formatCredits, formatPrice, plural } from '../ui/format/numbers';
import { Countdown } from '../ui/time/Countdown';
import { NearTime } from '../ui/time/LocalTime';
import styles from './ListingGroup.module.css';
import { ListingTraits, OwnBadge, StatusBadge } from './ListingMarks';

/** A titled list of events, or nothing if there are none. */
export function ListingGroup({
  title,
  events,
}: {
  title: string;
  events: Listing[];
}): ReactElement | null {
  const titleId = useId();
  if (events.length === 0) return null;
  return (
    <section className={styles.group} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <ul>
        {events.map((event) => (
          <ListingRow key={event.id} event={event} />
        ))}
      </ul>
    </section>
  );
}

function ListingRow({ event }: { event: Listing }): ReactElement {
  const overlay = hasEnded(event) ? 0 : overlayOf(event);
  const guaranteed = event.guaranteeCents > 0 && shownPool(event) === event.guaranteeCents;
  return (
    <li className={styles.row} data-own={event.mine !== null && !hasEnded(event)}>
      <div className={styles.what}>
        <Link to={`/tournaments/${event.id}`}>{event.name}</Link>
        <p>
          <OwnBadge event={event} />
          <ListingTraits event={event} />
        </p>
      </div>
      <div className={styles.when}>
        <StatusBadge event={event} />
        <p>
          <Timing event={event} />
        </p>
      </div>
      <dl className={styles.figures}>
        <Figure label="Buy-in">
          {costOf(event) === 0 ? 'Freeroll' : formatPrice(event.buyInCents, event.feeCents)}
        </Figure>
        <Figure
          label={guaranteed ? 'Guaranteed' : 'Prize pool'}
          note={overlay > 0 && `${formatCredits(overlay)} overlay`}
        >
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

function Timing({ event }: { event: Listing }): ReactNode {
  const { startsAt, lateRegUntil } = event;
  if (hasEnded(event)) {
    const at = event.startedAt ?? startsAt ?? event.endedAt;
    return at !== null && <NearTime at={at} />;
  }
  const next = awaitedStage(event);
  if (next) {
    if (next.startsAt === null) return 'On a break';
    return (
      <>
        <NearTime at={next.startsAt} />
        <b>
          <Countdown to={next.startsAt} prefix={`${stageInWords(next)} in `} done="starting" />
        </b>
      </>
    );
  }
  if (isInPlay(event)) {
    const day = qualifyingDay(event);
    return (
      <>
        <span>Level {event.level ?? 1}</span>
        {event.registrationOpen && day?.state !== 'running' && lateRegUntil !== null && (
          <b>
            <Countdown to={lateRegUntil} prefix="closes within " done="closing soon" />
          </b>
        )}
      </>
    );
  }
  if (startsAt === null) {
    const free = (event.maxPlayers ?? 0) - event.entries;
    return free > 0 ? `${plural(free, 'seat')} free` : 'Starting';
  }
  return (
    <>
      <NearTime at={startsAt} />
      <b>
        {event.overdue ? (
          'on hold'
        ) : (
          <Countdown to={startsAt} prefix={event.days ? 'flight 1 in ' : 'in '} done="starting" />
        )}
      </b>
    </>
  );
}
