import type { ReactElement } from 'react';
import { feedText } from '../../tournaments/feed/feed-sentence';
import { Podium } from '../../tournaments/results/Podium';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import styles from './Finale.module.css';
import type { Finale as Ending } from './use-finale';

const CONFETTI = Array.from({ length: 36 }, (_, index) => index);

interface Props {
  title: string;
  finale: Ending;
  showsPodium: boolean;
}

/** Over the felt: confetti for the winner, and then the podium. */
export function Finale({ title, finale, showsPodium }: Props): ReactElement | null {
  if (finale.crowning) {
    return (
      <div className={styles.confetti} aria-hidden>
        {CONFETTI.map((nth) => (
          // Steps that share no factor with the count scatter them evenly, and with no pattern.
          <i key={nth} style={{ '--across': (nth * 13) % 36, '--nth': nth }} />
        ))}
      </div>
    );
  }
  if (!finale.podium || !showsPodium) return null;
  return (
    <div className={styles.stage} role="group" aria-label="The result" data-podium tabIndex={0}>
      <h2>{title}</h2>
      <Podium podium={finale.podium} />
    </div>
  );
}

/** Under the felt: who has won, and the way between the podium and the last hand. */
export function Champions(
  props: Omit<Props, 'title'> & { onToggle: () => void },
): ReactElement | null {
  const { finished, podium, table } = props.finale;
  if (!finished) return null;
  const [winner, ...others] = finished.winners;
  return (
    <div className={styles.champions}>
      {winner && others.length === 0 && <Avatar player={winner} size={44} />}
      <p role="status">{feedText(finished)}</p>
      {podium && table && (
        <Button onClick={props.onToggle}>{props.showsPodium ? 'See the table' : 'Podium'}</Button>
      )}
    </div>
  );
}
