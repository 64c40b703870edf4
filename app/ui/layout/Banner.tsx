import { clsx } from 'clsx';
import type { HTMLAttributes, ReactElement } from 'react';
import styles from './Banner.module.css';

const SPADE =
  'M32 18.5c3.5 5.5 11 9 11 15.2 0 5.5-6.5 7.5-9.8 3.3.2 3 1.2 5.2 3 7h-8.4c1.8-1.8 2.8-4 3-7-3.3 4.2-9.8 2.2-9.8-3.3 0-6.2 7.5-9.7 11-15.2Z';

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
