import { useState, type ReactElement } from 'react';
import type { Chips } from '../../../engine/units';
import type { ShowAmount } from './amounts';
import styles from './Bet.module.css';
import { ChipStack } from './ChipStack';

interface Props {
  bet: Chips;
  won: Chips;
  /** From 0 to 1, during an all-in run-out. */
  chance: number | undefined;
  amount: ShowAmount;
}

/** The felt in front of a seat: a bet, the chances in a run-out, or the winnings. */
export function Bet({ bet, won, chance, amount }: Props): ReactElement {
  const [lastBet, setLastBet] = useState(bet);
  if (bet > 0 && bet !== lastBet) setLastBet(bet);

  return (
    <>
      {bet > 0 && (
        <span key={bet} className={styles.bet} data-part="bet">
          <ChipStack chips={bet} />
          <span className="visually-hidden">Bet </span>
          {amount(bet)}
        </span>
      )}
      {bet === 0 && lastBet > 0 && (
        <span className={styles.swept} aria-hidden="true">
          <ChipStack chips={lastBet} />
        </span>
      )}
      {won > 0 && (
        <span className={styles.won} data-part="won">
          <span className="visually-hidden">Wins </span>+{amount(won)}
        </span>
      )}
      {chance !== undefined && (
        <span className={styles.chance} data-part="chance" data-ahead={chance > 0.5}>
          <span className="visually-hidden">Chance to win </span>
          {percent(chance)}
        </span>
      )}
    </>
  );
}

/** Only a certainty reads as 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  if (chance < 1 && chance > 0.99) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
