import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './Panel.module.css';

export interface PanelProps {
  /** Also the region's accessible name. */
  title?: string;
  /** Set opposite the title. */
  actions?: ReactNode;
  /** No padding, for a table or list that runs from edge to edge. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, flush, className, children }: PanelProps): ReactElement {
  const titleId = useId();
  return (
    <section className={clsx(styles.panel, className)} aria-labelledby={title && titleId}>
      {title && (
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          {actions}
        </div>
      )}
      <div className={flush ? undefined : styles.body}>{children}</div>
    </section>
  );
}
