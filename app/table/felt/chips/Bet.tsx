import { useState, type ReactElement } from 'react';
import type { Chips } from '../../../../engine/units';
import { plural } from '../../../ui/format/numbers';
import type { Chance } from '../../chances/run-out';
import { amountsIn, fittedChips, shortChips } from '../amounts';
import styles from './Bet.module.css';
import { ChipStack } from './ChipStack';
import type { Halves } from '../halves';

/** A pot is pushed to its winner as this many stacks, one after another. */
const PUSHED_STACKS = [0, 1, 2, 3];

interface Props {
  bet: Chips;
  won: Chips;
  /** How `won` came from the halves of a hi-lo pot. */
  halves: Halves | null;
  hiLo: boolean;
  /** During an all-in run-out. */
  chance: Chance | undefined;
  /** Shows amounts in big blinds of this size. */
  bigBlind: Chips | null;
}

/** The felt in front of a seat: a bet, the chances in a run-out, or the winnings. */
export function Bet({ bet, won, halves, hiLo, chance, bigBlind }: Props): ReactElement {
  const amount = amountsIn(bigBlind);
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
      {won > 0 &&
        PUSHED_STACKS.map((nth) => (
          <span key={nth} className={styles.pushed} style={{ '--nth': nth }} aria-hidden="true">
            <ChipStack chips={Math.ceil(won / 5 ** nth)} />
          </span>
        ))}
      {halves && <HalvesWon halves={halves} bigBlind={bigBlind} />}
      {won > 0 && !halves && (
        <span className={styles.won} data-part="won">
          <span className="visually-hidden">Wins </span>+{amount(won)}
        </span>
      )}
      {chance !== undefined && (
        <span className={styles.chance} data-part="chance" data-ahead={chance.share > 0.5}>
          <span className="visually-hidden">{hiLo ? 'Share of the pot ' : 'Chance to win '}</span>
          {percent(chance.share)}
          {chance.outs.length > 0 && <small> {plural(chance.outs.length, 'out')}</small>}
        </span>
      )}
    </>
  );
}

/** Each half comes from the pot by itself, the high first. Two fit only with shortened amounts. */
function HalvesWon({ halves, bigBlind }: { halves: Halves; bigBlind: Chips | null }): ReactElement {
  const parts = (['high', 'low'] as const).filter((half) => halves[half] > 0);
  const both = parts.length > 1;
  const amount = amountsIn(bigBlind, both ? shortChips : fittedChips);
  return (
    <span className={styles.halves} data-part="won" data-both={both}>
      {parts.map((half) => (
        <span key={half} data-half={half}>
          <span className="visually-hidden">Wins for {half} </span>
          {both ? '' : '+'}
          {amount(halves[half])}
        </span>
      ))}
    </span>
  );
}

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  if (chance < 1 && chance > 0.99) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
