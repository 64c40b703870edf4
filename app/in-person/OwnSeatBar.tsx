import type { ReactElement } from 'react';
import styles from '../shell/bars.module.css';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';
import { seatTitle } from './words';

/** Where to sit at an in-person event, on every page. It takes nobody anywhere. */
export function OwnSeatBar(): ReactElement {
  return (
    <div aria-live="polite">
      {useFrame().realSeats.map((seat) => (
        <section key={seat.tournamentId} aria-label="Where you sit" className={styles.seat}>
          <p>
            <b>{seatTitle(seat)}</b> <span>{seat.tournamentName}</span>
          </p>
          <ButtonLink to={`/tournaments/${seat.tournamentId}/clock`}>Clock</ButtonLink>
        </section>
      ))}
    </div>
  );
}
