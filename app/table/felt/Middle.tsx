import type { ReactElement } from 'react';
import type { Card } from '../../../engine/cards/card';
import { totalPot } from '../../../engine/hand/follow';
import type { HandView } from '../../../engine/hand/view';
import type { Chips } from '../../../engine/units';
import { formatChips } from '../../ui/format/numbers';
import { amountsIn, fittedChips, shortChips } from './amounts';
import { handCaption } from './card-words';
import { ChipStack } from './ChipStack';
import styles from './Middle.module.css';
import { PlayingCard } from './PlayingCard';

/** With more pots than this, they fit only without their names and with amounts shortened. */
const NAMED_POTS = 3;
const BOARD_PLACES = [0, 1, 2, 3, 4];

interface Props {
  hand: HandView;
  bigBlind: Chips | null;
  markOf: (card: Card) => 'winning' | 'idle' | undefined;
}

/** The pot, the board, and under it the side pots or the winning hand. */
export function Middle({ hand, bigBlind, markOf }: Props): ReactElement {
  const winners = hand.awards.flatMap((award) => award.winners);
  const total = winners.reduce((sum, winner) => sum + winner.chips, totalPot(hand));
  const winningHand = winners[0]?.hand;
  const named = hand.pots.length <= NAMED_POTS;
  const amount = amountsIn(bigBlind, formatChips);
  const potAmount = amountsIn(bigBlind, named ? fittedChips : shortChips);

  return (
    <div className={styles.middle}>
      <div className={styles.pot} role="group" aria-label="Pot" data-part="pot">
        <ChipStack chips={total} />
        <span>Pot</span> <strong>{amount(total)}</strong>
      </div>
      <div className={styles.board} role="group" aria-label="Board" data-part="board">
        {BOARD_PLACES.map((place) => {
          const card = hand.board[place];
          return card ? (
            <PlayingCard key={card} card={card} mark={markOf(card)} />
          ) : (
            <span key={place} className={styles.slot} />
          );
        })}
      </div>
      {hand.pots.length > 1 && (
        <ol className={styles.pots} aria-label="Main and side pots" data-part="pots">
          {hand.pots.map((chips, index) => (
            <li key={index}>
              <span className={named ? styles.potName : 'visually-hidden'}>
                {index === 0 ? 'Main' : `Side ${index}`}{' '}
              </span>
              {potAmount(chips)}
            </li>
          ))}
        </ol>
      )}
      {winningHand && (
        <p className={styles.result} data-part="result">
          {handCaption(winningHand.name)}
        </p>
      )}
    </div>
  );
}
