import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import styles from '../../shell/bars.module.css';
import { useFrame } from '../../shell/use-frame';
import { OneTap } from '../../ui/forms/OneTap';
import { OUTCOME_NAMES } from '../outcome-names';

/** Tells a member, on every page and until they have seen it, that their report has its answer. */
export function OutcomeBar(): ReactElement {
  const report = useFrame().unheardReport;
  return (
    <div aria-live="polite">
      {report?.outcome && (
        <section aria-label="Your report" className={styles.seat}>
          <div>
            The staff have answered <Link to="/reports">your report</Link>.{' '}
            {OUTCOME_NAMES[report.outcome]}.
          </div>
          <OneTap intent="acknowledge" action="/reports" id={String(report.number)}>
            OK
          </OneTap>
        </section>
      )}
    </div>
  );
}
