import type { ReactElement } from 'react';
import { rankOf, suitOf, type Card } from '../../../../engine/cards/card';
import { cardName } from './card-words';
import type { CardMark } from '../marks';
import { PIPS } from './pips';
import styles from './PlayingCard.module.css';

interface Props extends CardMark {
  /** Null for a card that is face down. */
  card: Card | null;
}

const MARK_WORDS = { winning: 'winning card', plays: 'plays', idle: null };

/** As wide as `--card-width`. Inside a `data-deck="four-colour"` each suit has its own colour. */
export function PlayingCard({ card, mark, low }: Props): ReactElement {
  if (card === null) return <span className={styles.back} data-card="back" />;
  const rank = rankOf(card);
  const pip = PIPS[suitOf(card)];
  return (
    <svg
      className={styles.face}
      viewBox="0 0 50 70"
      preserveAspectRatio="xMinYMin slice"
      role="img"
      aria-label={[cardName(card), low && 'in the low', mark && MARK_WORDS[mark]]
        .filter(Boolean)
        .join(', ')}
      data-card={card}
      data-suit={suitOf(card)}
      data-mark={mark}
      data-low={low || undefined}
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
