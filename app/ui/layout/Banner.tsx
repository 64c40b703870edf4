import { clsx } from 'clsx';
import type { HTMLAttributes, ReactElement } from 'react';
import { SPADE } from '../styles/spade';
import styles from './Banner.module.css';

/** A block in the club's colour. Text, badges and buttons inside it take colours that read there. */
export function Banner({
  className,
  children,
  ...rest
}: HTMLAttributes<HTMLElement>): ReactElement {
  return (
    <section {...rest} className={clsx(styles.banner, className)}>
      <svg aria-hidden viewBox="0 0 64 64" className={styles.chip}>
        <circle cx="32" cy="32" r="27.5" strokeWidth="7" strokeDasharray="9.6 12" />
        <circle cx="32" cy="32" r="21" strokeWidth="0.6" />
        <path d={SPADE} />
      </svg>
      {children}
    </section>
  );
}
