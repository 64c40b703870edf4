import type { ReactElement } from 'react';
import { formatCount } from '../../ui/format/numbers';
import styles from './standings.module.css';

/** How far a player has come from one place to another. With no earlier place they are new. */
export function MovementMark({ from, to }: { from?: number; to: number }): ReactElement | null {
  if (from === to) return null;
  if (from === undefined) {
    return (
      <span className={styles.movement} data-way="new">
        New
      </span>
    );
  }
  const way = to < from ? 'up' : 'down';
  return (
    <span className={styles.movement} data-way={way}>
      <span className="visually-hidden">{way} </span>
      {formatCount(Math.abs(from - to))}
    </span>
  );
}
