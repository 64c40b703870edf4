import type { ReactElement } from 'react';
import type { Game } from '../../engine/event/kinds';
import { PUBLIC_FIGURES, type PublicFigures } from '../../engine/stats/tally';
import { GAME_WORDS } from '../tournaments/game-words';
import styles from './stats.module.css';
import { FIGURE_WORDS, percentOf, sampleOf } from './words';

export function SeatFigures({
  figures,
  game,
}: {
  figures: PublicFigures;
  game: Game;
}): ReactElement {
  if (figures.hands === 0)
    return <p className="muted">No hands of {GAME_WORDS[game].short} counted yet.</p>;
  return (
    <>
      <dl className={styles.seatFigures}>
        {PUBLIC_FIGURES.map((figure) => (
          <div key={figure}>
            <dt className="small">{FIGURE_WORDS[figure].name}</dt>
            <dd className={styles.share}>
              <span className={styles.percent}>{percentOf(figures[figure])}</span>{' '}
              <small>{sampleOf(figure, figures[figure])}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        From what anybody could see in their hands of {GAME_WORDS[game].short}. VPIP is how often
        they play a hand, and PFR how often they raise before the flop.
      </p>
    </>
  );
}
