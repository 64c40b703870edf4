import type { ReactElement } from 'react';
import { rankOf, suitOf, type Card } from '../../../engine/cards/card';
import { cardName } from './card-words';
import { PIPS } from './pips';
import styles from './PlayingCard.module.css';

interface Props {
  /** Null for a card that is face down. */
  card: Card | null;
  /** At a showdown: whether it is one of the winning five. */
  mark?: 'winning' | 'idle' | undefined;
}

/** As wide as `--card-width`. Inside a `data-deck="four-colour"` each suit has its own colour. */
export function PlayingCard({ card, mark }: Props): ReactElement {
  if (card === null) return <span className={styles.back} data-card="back" />;
  const rank = rankOf(card);
  const pip = PIPS[suitOf(card)];
  return (
    <svg
      className={styles.face}
      viewBox="0 0 50 70"
      role="img"
      aria-label={mark === 'winning' ? `${cardName(card)}, winning card` : cardName(card)}
      data-card={card}
      data-suit={suitOf(card)}
      data-mark={mark}
    >
      <text
        x="4"
        y="26"
        {...(rank === 'T' && { textLength: 27, lengthAdjust: 'spacingAndGlyphs' })}
      >
        {rank === 'T' ? '10' : rank}
      </text>
      <path d={pip} />
    </svg>
  );
}
