import type { ReactElement } from 'react';
import { rankOf, suitOf, type Card } from '../../../../engine/cards/card';
import { cardName } from './card-words';
import { PIPS } from './pips';
import styles from './PlayingCard.module.css';

/** Cards small enough to stand in a line of text. */
export function CardsInText({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <>
      {cards.map((card) => (
        <span
          key={card}
          className={styles.inText}
          role="img"
          aria-label={cardName(card)}
          data-suit={suitOf(card)}
        >
          {rankOf(card).replace('T', '10')}
          <svg viewBox="0 0 20 20">
            <path d={PIPS[suitOf(card)]} />
          </svg>
        </span>
      ))}
    </>
  );
}
