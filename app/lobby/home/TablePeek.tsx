import { Link } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import { useTable } from '../../shell/live/state';
import { isFinalTable, lookOf } from '../../table/felt/look';
import { PlayingCard } from '../../table/felt/PlayingCard';
import { usePreferences } from '../../table/preferences';
import { eventTitle } from '../../tournaments/listing-words';
import { tablePath } from '../../tournaments/page/event-page';
import { Avatar } from '../../ui/Avatar';
import { Badge } from '../../ui/Badge';
import { formatChips, formatCount, tableTitle } from '../../ui/format/numbers';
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
          const turn = (2 * Math.PI * (player.seat - 1)) / seats;
          const dealt = hand?.players.find(({ seat }) => seat === player.seat);
          return (
            <span
              key={player.seat}
              className={styles.seat}
              style={{
                left: `${50 - 50 * stretch(Math.sin(turn))}%`,
                top: `${50 + 50 * stretch(Math.cos(turn))}%`,
              }}
              data-to-act={view?.turn?.legal.seat === player.seat}
              data-folded={dealt?.status === 'folded'}
            >
              <Avatar player={player} />
              <small>{formatChips(dealt?.stack ?? player.stack)}</small>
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

/** Pushes a point of a circle out to a table's straighter sides. Rounded, so that the server and the browser agree. */
function stretch(part: number): number {
  return Math.round(100 * Math.sign(part) * Math.abs(part) ** 0.8) / 100;
}
