import type { ReactElement, ReactNode } from 'react';
import styles from './Stats.module.css';

/** A strip of headline figures. */
export function Stats({ children }: { children: ReactNode }): ReactElement {
  return <dl className={styles.stats}>{children}</dl>;
}

export interface StatProps {
  label: string;
  /** A smaller line under the figure. */
  note?: ReactNode;
  accent?: boolean;
  children: ReactNode;
}

export function Stat({ label, note, accent, children }: StatProps): ReactElement {
  return (
    <div className={styles.stat}>
      <dt>{label}</dt>
      <dd className={accent ? styles.accent : styles.value}>{children}</dd>
      {note && <dd className={styles.note}>{note}</dd>}
    </div>
  );
}

/** A list of labelled facts, one to a line. */
export function Facts({ children }: { children: ReactNode }): ReactElement {
  return <dl className={styles.facts}>{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
