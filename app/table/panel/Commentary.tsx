import type { ReactElement } from 'react';
import styles from '../controls/controls.module.css';
import { RemarkText } from './RemarkText';
import type { NumberedRemark } from './use-remarks';

const MOST_LINES = 10;

/** The latest action, for the eye. It gives way to the panel's Hands page, which says the same. */
export function Commentary({ remarks }: { remarks: readonly NumberedRemark[] }): ReactElement {
  const latest = remarks.slice(-MOST_LINES).reverse();
  return (
    <div className={styles.commentary} data-part="commentary" aria-hidden>
      {latest.length === 0 && <p className={styles.quiet}>The dealer calls the action here.</p>}
      {latest.map((remark) => (
        <p key={remark.id}>
          <RemarkText remark={remark} />
        </p>
      ))}
    </div>
  );
}
