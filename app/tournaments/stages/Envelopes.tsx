import type { ReactElement } from 'react';
import type { EnvelopeTier } from '../../../engine/prizes/envelopes';
import type { Cents } from '../../../engine/units';
import { creditsInWords, formatCount, formatCredits } from '../../ui/format/numbers';
import { whenEnvelopesComeOut } from '../extras-words';
import styles from './Envelopes.module.css';

interface Props {
  /** Null until they are out. */
  tiers: readonly EnvelopeTier[] | null;
  poolCents: Cents;
  players: number | null;
}

/** A mystery bounty's envelopes: what each holds, and how many are left. */
export function Envelopes({ tiers, poolCents, players }: Props): ReactElement {
  if (!tiers) {
    return (
      <p className="small">
        {poolCents > 0 && `The envelopes hold ${creditsInWords(poolCents)} so far. `}They come out{' '}
        {whenEnvelopesComeOut(players)}.
      </p>
    );
  }
  return (
    <ul className={styles.envelopes} aria-label="Envelopes">
      {tiers.map(({ cents, count, unopened }) => (
        <li key={cents} data-gone={unopened === 0}>
          <b className="figures">{formatCredits(cents)}</b>{' '}
          <small>
            {unopened === 0
              ? 'opened'
              : count === 1
                ? 'unopened'
                : `${formatCount(unopened)} of ${formatCount(count)} left`}
          </small>
        </li>
      ))}
    </ul>
  );
}
