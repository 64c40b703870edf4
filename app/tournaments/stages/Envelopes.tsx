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
  inFlights: boolean;
}

/** A mystery bounty's envelopes: what each holds, and how many are left. */
export function Envelopes({ tiers, poolCents, players, inFlights }: Props): ReactElement {
  if (!tiers) {
    return (
      <p className="small">
        {poolCents > 0 && `The envelopes hold ${creditsInWords(poolCents)} so far. `}They come out{' '}
        {whenEnvelopesComeOut(players, inFlights)}.
      </p>
    );
  }
  return (
    <ul className={styles.envelopes} aria-label="Envelopes">
      {tiers.map(({ cents, count, unopened }) => (
        <li key={cents} data-gone={unopened === 0}>
          <b className="figures">{formatCredits(cents)}</b>{' '}
          <small>{leftInWords(unopened, count)}</small>
        </li>
      ))}
    </ul>
  );
}

function leftInWords(unopened: number, count: number): string {
  if (count === 1) return unopened === 0 ? 'opened' : 'unopened';
  return `${formatCount(unopened)} of ${formatCount(count)} left`;
}
