import { clsx } from 'clsx';
import { Fragment, type ReactElement } from 'react';
import type { FeedEvent, FeedItem } from '../../../engine/tournament/feed';
import { PlayerName } from '../../ui/PlayerName';
import { LocalTime } from '../../ui/time/LocalTime';
import { toneClass, type Tone } from '../../ui/tone';
import { feedSentence } from './feed-sentence';
import styles from './Feed.module.css';

const TONES: Partial<Record<FeedEvent['type'], Tone>> = {
  started: 'good',
  resumed: 'good',
  'in-the-money': 'good',
  level: 'info',
  'registration-closed': 'info',
  'break-started': 'info',
  'bust-out': 'danger',
  removed: 'danger',
  cancelled: 'danger',
  bubble: 'accent',
  'final-table': 'accent',
  'chop-talks': 'info',
  'chop-agreed': 'accent',
  finished: 'accent',
  announcement: 'accent',
  paused: 'accent',
  undone: 'accent',
  outage: 'accent',
  'seats-drawn': 'info',
  'table-won': 'good',
  'round-drawn': 'info',
  'stage-started': 'good',
  'flight-ended': 'info',
  'flight-cancelled': 'danger',
  'envelopes-out': 'accent',
  'envelope-opened': 'accent',
};

export interface FeedProps {
  /** In any order: the newest is shown first. */
  items: readonly FeedItem[];
  label?: string;
}

export function Feed({ items, label = 'Feed' }: FeedProps): ReactElement {
  const undone = new Set(
    items.flatMap(({ event }) => (event.type === 'undone' ? event.items : [])),
  );
  return (
    <ol className={styles.feed} aria-label={label}>
      {items
        .filter(({ event }) => !isWholeField(event, items))
        .sort((a, b) => b.number - a.number)
        .map(({ number, at, event }) => (
          <li key={number} className={clsx(styles.item, toneClass(TONES[event.type] ?? 'neutral'))}>
            <p>
              {undone.has(number) ? (
                <del className="muted">
                  <FeedSentence event={event} />
                </del>
              ) : (
                <FeedSentence event={event} />
              )}
            </p>
            <LocalTime at={at} format="time" />
          </li>
        ))}
    </ol>
  );
}

/** A field that starts at one table has not reached a final table. */
function isWholeField(event: FeedEvent, items: readonly FeedItem[]): boolean {
  return (
    event.type === 'final-table' &&
    items.some(
      (item) =>
        item.event.type === 'started' &&
        item.event.tables === 1 &&
        item.event.entries === event.players.length,
    )
  );
}

export function FeedSentence({ event }: { event: FeedEvent }): ReactElement {
  return (
    <>
      {feedSentence(event).map((part, index) => (
        <Fragment key={index}>
          {typeof part === 'string' ? (
            part
          ) : (
            <b className={styles.player}>
              <PlayerName player={part} />
            </b>
          )}
        </Fragment>
      ))}
      {event.type === 'next-start' && (
        <>
          {' '}
          It is set for <LocalTime at={event.at} />.
        </>
      )}
    </>
  );
}
