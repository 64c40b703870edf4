import type { ReactElement } from 'react';
import type { ShowAmount } from '../felt/amounts';
import { useSettled } from '../finish/use-settled';
import type { AdvanceKind, Situation } from './advance';
import styles from './controls.module.css';

interface Props {
  situation: Situation;
  chosen: AdvanceKind | null;
  amount: ShowAmount;
  onChoose: (kind: AdvanceKind | null) => void;
}

/** These stand where a turn has only bet sizes, so a tap that comes too late bets nothing. */
export function AdvanceActions({ situation, chosen, amount, onChoose }: Props): ReactElement {
  const { street, toCall, done } = situation;
  const ready = useSettled(`${street} ${toCall}`);
  const choices: [AdvanceKind, string, boolean][] = [
    ['check-fold', toCall > 0 ? 'Fold' : 'Check/Fold', true],
    ['check', 'Check', toCall === 0 && !done],
    ['call', toCall > 0 ? `Call ${amount(toCall)}` : 'Call', toCall > 0],
  ];

  return (
    <div className={styles.top} role="group" aria-label="Act in advance">
      {choices.map(([kind, label, offered]) => (
        <label key={kind} className={styles.advance} data-offered={offered}>
          {/* A new box for a new amount, so that a press that began on the old one is lost. */}
          <input
            key={label}
            type="checkbox"
            checked={chosen === kind}
            disabled={!offered || !ready}
            onChange={(event) => onChoose(event.target.checked ? kind : null)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
