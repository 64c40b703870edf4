import { Link } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import { useTable } from '../../shell/live/state';
import { shortChips } from '../../table/felt/amounts';
import { isFinalTable, lookOf } from '../../table/felt/look';
import { PlayingCard } from '../../table/felt/cards/PlayingCard';
import { usePreferences } from '../../table/preferences';
import { eventTitle } from '../../tournaments/listing-words';
import { tablePath } from '../../tournaments/page/event-page';
import { Avatar } from '../../ui/Avatar';
import { Badge } from '../../ui/Badge';
import { formatCount, tableTitle } from '../../ui/format/numbers';
import { useInView } from '../../ui/layout/use-in-view';
import type { LiveTable } from './home';
import styles from './TablePeek.module.css';

/** A glimpse of a hand in play, too small for names. It follows the table only while on the screen. */
export function TablePeek({
  event,
  table,
  onClosed,
}: LiveTable & { onClosed: () => void }): ReactElement {
  const [ref, inView] = useInView();
  const view = useTable(event.id, inView ? table.number : null).state;
  const [preferences] = usePreferences();
  const closed = view?.closed;
  useEffect(() => {
    if (closed) onClosed();
  }, [closed, onClosed]);

  const hand = view?.hand;
  const seats = view?.seatCount ?? event.seatsPerTable;
  return (
    <section ref={ref} aria-label="Live now" className={styles.peek}>
      <div className={styles.heading}>
        <Badge tone="good" live>
          Live
        </Badge>
        <h2>{eventTitle(event)}</h2>
      </div>
      <div className={styles.felt} {...lookOf(preferences)} aria-hidden>
        <div className={styles.board}>
          {hand?.board.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
          {hand?.board.length === 0 && [1, 2].map((key) => <PlayingCard key={key} card={null} />)}
        </div>
        {(view?.occupants ?? table.players).map((player) => {
          const dealt = hand?.players.find(({ seat }) => seat === player.seat);
          return (
            <span
              key={player.seat}
              className={styles.seat}
              style={railAt((player.seat - 1) / seats)}
              data-to-act={view?.turn?.legal.seat === player.seat}
              data-folded={dealt?.status === 'folded'}
            >
              <Avatar player={player} />
              <small>{shortChips(dealt?.stack ?? player.stack)}</small>
            </span>
          );
        })}
      </div>
      <div className={styles.foot}>
        <p>
          {(table.number > 0 || isFinalTable({ number: 0, seatCount: seats }, event.entries)) &&
            `${tableTitle(table.number)} · `}{' '}
          {formatCount(event.playersLeft)} of {formatCount(event.entries)} left
        </p>
        <Link to={tablePath(event.id, table.number)}>
          Look in<span className="visually-hidden"> on this table</span>
        </Link>
      </div>
    </section>
  );
}

/** Half the length of the table's straight side, where its round ends have a radius of 1. */
const STRAIGHT = 1.2;

/** The point so far round the rail, from 0 to 1, going clockwise from the middle of the near side. */
function railAt(share: number): { left: string; top: string } {
  const along = (share % 0.5) * (4 * STRAIGHT + 2 * Math.PI);
  const angle = Math.min(Math.PI, Math.max(0, along - STRAIGHT));
  const x = Math.min(along, STRAIGHT) + Math.sin(angle) - Math.max(0, along - STRAIGHT - Math.PI);
  const half = share < 0.5 ? 50 : -50;
  // Rounded, so that the server and the browser agree.
  return {
    left: `${Math.round(50 - (half * x) / (STRAIGHT + 1))}%`,
    top: `${Math.round(50 + half * Math.cos(angle))}%`,
  };
}
