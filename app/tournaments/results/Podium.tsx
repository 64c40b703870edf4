import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { TopPlace } from '../../../db/tournaments/podium';
import { formatPoints } from '../../seasons/words';
import { Avatar } from '../../ui/Avatar';
import { Crown } from '../../ui/art/Crown';
import { amountInWords, ordinal } from '../../ui/format/numbers';
import { bountiesWon, type PodiumView } from './podium-view';
import styles from './Podium.module.css';

interface Props {
  /** From `loadPodium`. */
  podium: PodiumView;
  /** Links each name to the player's profile. */
  link?: boolean;
}

/** The top places of a finished event. It is sized in em, so its parent's font size scales it. */
export function Podium({ podium: { shape, places, notes }, link }: Props): ReactElement {
  return (
    <section
      className={styles.podium}
      aria-label="Podium"
      data-shape={shape}
      data-bounties={places.some(({ bountiesCents }) => bountiesCents > 0)}
    >
      <ol>
        {places.map((each, index) => (
          <li
            key={index}
            data-step={shape === 'level' ? 1 : each.place}
            // The best in the middle, and the others to its left and right in turn.
            style={{ order: shape === 'steps' && index % 2 === 1 ? -index : index }}
          >
            <span className={styles.face}>
              {shape === 'steps' && each.place === 1 && <Crown className={styles.crown} />}
              <Avatar player={each} />
            </span>
            <span className={styles.name}>
              {link ? (
                <Link to={`/players/${each.playerId}`}>
                  <bdi>{each.name}</bdi>
                </Link>
              ) : (
                <bdi>{each.name}</bdi>
              )}
              {each.bot && <small> bot</small>}
            </span>
            <Step {...each} />
          </li>
        ))}
      </ol>
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
    </section>
  );
}

function Step(top: TopPlace): ReactElement {
  const { place, tied, prizeCents, seatWon, seatsWon, points, recordedOnly } = top;
  const bounties = bountiesWon(top);
  const ranked = !(seatWon && seatsWon > 1);
  return (
    <span className={styles.step}>
      <b>{ranked ? `${tied > 1 ? 'Tied ' : ''}${ordinal(place)}` : 'Seat'}</b>{' '}
      {ranked && (seatWon || prizeCents > 0) && (
        <span>{seatWon ? 'A seat' : amountInWords(prizeCents, recordedOnly)}</span>
      )}{' '}
      {bounties && <small>{bounties}</small>}{' '}
      {points !== null && <small>{formatPoints(points)} points</small>}
    </span>
  );
}
