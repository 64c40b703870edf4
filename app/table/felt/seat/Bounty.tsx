import type { ReactElement } from 'react';
import type { Cents } from '../../../../engine/units';
import { formatCredits } from '../../../ui/format/numbers';
import { shortChips } from '../amounts';
import styles from './Labels.module.css';

/** A seat has room for five characters, and the title has the exact sum. */
export function Bounty({ cents }: { cents: Cents }): ReactElement {
  const label = `Bounty ${formatCredits(cents)}`;
  return (
    <span className={styles.bounty} data-part="bounty" role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 16 16">
        <circle cx="8" cy="8" r="5" />
        <path d="M8 0v5.5M8 10.5V16M0 8h5.5M10.5 8H16" />
      </svg>
      {cents < 10_000 ? formatCredits(cents) : shortChips(Math.floor(cents / 100))}
    </span>
  );
}
