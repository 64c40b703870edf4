import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './Badge.module.css';
import { toneClass, type Tone } from './tone';

export interface BadgeProps {
  tone?: Tone;
  /** Adds a dot, for something that is going on now. */
  live?: boolean;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', live, children }: BadgeProps): ReactElement {
  return (
    <span data-badge className={clsx(styles.badge, toneClass(tone), live && styles.live)}>
      {children}
    </span>
  );
}
