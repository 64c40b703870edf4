import type { ReactElement } from 'react';
import { gameRulesOf } from '../../../engine/cards/games';
import { paidFrom, totalPot } from '../../../engine/hand/follow';
import type { HandView } from '../../../engine/hand/view';
import type { Chips } from '../../../engine/units';
import { GAME_WORDS } from '../../tournaments/game-words';
import { formatChips } from '../../ui/format/numbers';
import { amountsIn, fittedChips, shortChips } from './amounts';
import { handCaption } from './cards/card-words';
import { ChipStack } from './chips/ChipStack';
import type { MarkOf } from './marks';
import styles from './Middle.module.css';
import { PlayingCard } from './cards/PlayingCard';

/** With more pots than this, they fit only without their names and with amounts shortened. */
const NAMED_POTS = 3;
const BOARD_PLACES = [0, 1, 2, 3, 4];

interface Props {
  hand: HandView;
  bigBlind: Chips | null;
  markOf: MarkOf;
}

/** The pot, the board, and under it the side pots or the winning hand. */
export function Middle({ hand, bigBlind, markOf }: Props): ReactElement {
  const winners = hand.awards.flatMap(paidFrom);
  const total = winners.reduce((sum, winner) => sum + winner.chips, totalPot(hand));
  const winningHand = winners[0]?.hand;
  const winningLow = hand.awards[0]?.lowWinners?.[0]?.hand;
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
            <PlayingCard key={card} card={card} {...markOf(card)} />
          ) : (
            <span key={place} className={styles.slot} />
          );
        })}
      </div>
      {hand.game && hand.board.length === 0 && (
        <p className={styles.game}>{GAME_WORDS[hand.game].name}</p>
      )}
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
          {gameRulesOf(hand).hiLo && (
            <span className={styles.low}> {winningLow?.name ?? 'No low'}</span>
          )}
        </p>
      )}
    </div>
  );
}
