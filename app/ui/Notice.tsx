import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './Notice.module.css';
import { toneClass, type Tone } from './tone';

export interface NoticeProps {
  tone?: Tone;
  /** A button or link, set at the end. */
  action?: ReactNode;
  children: ReactNode;
}

/** A sentence that stands out. Screen readers announce it, and interrupt for `danger`. */
export function Notice({ tone = 'info', action, children }: NoticeProps): ReactElement {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(styles.notice, toneClass(tone))}
    >
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}
