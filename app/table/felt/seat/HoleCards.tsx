import { useState, type ReactElement } from 'react';
import { codeOf, type HoleCards as Cards } from '../../../../engine/cards/card';
import type { PlayerView } from '../../../../engine/hand/view';
import type { MarkOf } from '../marks';
import { PlayingCard } from '../cards/PlayingCard';
import styles from './HoleCards.module.css';

interface Props {
  player: PlayerView;
  count: number;
  /** The player has folded or mucked. */
  out: boolean;
  markOf: MarkOf;
}

/** For one hand: give each its own key. */
export function HoleCards({ player, count, out, markOf }: Props): ReactElement | null {
  // Cards that were thrown away before the page opened are not thrown again.
  const [held, setHeld] = useState(!out);
  if (!out && !held) setHeld(true);
  const faces = player.cards && inOrder(player.cards);
  if (!faces && !held) return null;
  const mucked = out && !faces;

  return (
    <div
      className={styles.cards}
      data-part={mucked ? undefined : 'cards'}
      data-count={count}
      data-up={faces !== null}
      data-shown={player.shown}
      data-mucked={mucked}
    >
      {(faces ?? new Array<null>(count).fill(null)).map((card, index) => (
        <PlayingCard key={card ?? index} card={card} {...(card && markOf(card))} />
      ))}
    </div>
  );
}

/** Four cards are hard to read as they were dealt, so they are laid out from the highest. */
function inOrder(cards: Cards): Cards {
  return cards.length > 2 ? cards.toSorted((a, b) => codeOf(b) - codeOf(a)) : cards;
}
