import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import styles from '../shell/bars.module.css';
import { useFrame } from '../shell/use-frame';
import { creditsInWords } from '../ui/format/numbers';
import { OneTap } from '../ui/forms/OneTap';

/** Tells a member, on every page and until they have seen it, that staff entered them. */
export function EnteredBar(): ReactElement {
  const [entry] = useFrame().staffEntries;
  return (
    <div aria-live="polite">
      {entry && (
        <section aria-label="Entered by the staff" className={styles.seat}>
          <div>
            <bdi>{entry.by}</bdi> entered you in{' '}
            <Link to={`/tournaments/${entry.tournamentId}`}>{entry.tournamentName}</Link>
            {entry.byTicket
              ? ', with one of your tickets'
              : entry.costCents > 0 && `, at a price of ${creditsInWords(entry.costCents)} to you`}
            .
          </div>
          <OneTap intent="acknowledge" action={`/tournaments/${entry.tournamentId}/entry`}>
            OK
          </OneTap>
        </section>
      )}
    </div>
  );
}
