import type { ReactElement, ReactNode } from 'react';
import styles from './EmptyState.module.css';

export interface EmptyStateProps {
  title: string;
  /** What to do about it. */
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ title, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className={styles.empty}>
      <TwoCards />
      <p className={styles.title}>{title}</p>
      {children && <p className={styles.text}>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

export function TwoCards(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 72 56" className={styles.cards}>
      <rect x="10" y="8" width="30" height="42" rx="4" transform="rotate(-12 25 29)" />
      <g transform="rotate(9 46 27)">
        <rect x="31" y="6" width="30" height="42" rx="4" />
        <path d="m46 19 6 8-6 8-6-8z" />
      </g>
    </svg>
  );
}
