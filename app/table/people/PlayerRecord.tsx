import type { ReactElement } from 'react';
import { formatPoints, formatSeasonPlace } from '../../seasons/words';
import { formatCount, formatCredits, ordinal } from '../../ui/format/numbers';
import type { CardFacts } from './load-card.server';
import styles from './SeatCard.module.css';

/** A player's season and latest finishes, in brief. */
export function PlayerRecord({ rank, career, results }: CardFacts): ReactElement {
  const counts = { Played: career.events, Cashes: career.cashes, Wins: career.wins };
  return (
    <>
      {rank && (
        <p className={styles.rank}>
          <b>{formatSeasonPlace(rank)}</b> of {formatCount(rank.of)} in <bdi>{rank.season}</bdi>{' '}
          <span className="muted small">{formatPoints(rank.points)} points</span>
        </p>
      )}
      {results.length === 0 ? (
        <p className="muted">No results yet.</p>
      ) : (
        <div className={styles.record}>
          <dl className={styles.counts}>
            {Object.entries(counts).map(([name, count]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{formatCount(count)}</dd>
              </div>
            ))}
          </dl>
          <ol className={styles.results} aria-label="Latest results">
            {results.map(({ entryId, place, entries, name, prizeCents, seatWon, disqualified }) => (
              <li key={entryId}>
                <span>
                  {disqualified ? (
                    'Disqualified'
                  ) : (
                    <>
                      <b>{ordinal(place)}</b> of {formatCount(entries)}
                    </>
                  )}
                </span>{' '}
                <bdi title={name}>{name}</bdi>{' '}
                <b className={styles.prize}>
                  {seatWon ? 'Seat' : prizeCents > 0 && formatCredits(prizeCents)}
                </b>
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
