import { Link } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import styles from '../members/profile/PlayerProfile.module.css';

interface Props {
  /** Null for what has no page. */
  to: string | null;
  name: string;
  children: ReactNode;
}

/** For a table's cell: a name, and a smaller line under it. */
export function NamedLink({ to, name, children }: Props): ReactElement {
  const lines = (
    <>
      {name}
      <small>{children}</small>
    </>
  );
  if (to === null) return <span className={styles.event}>{lines}</span>;
  return (
    <Link to={to} className={styles.event}>
      {lines}
    </Link>
  );
}
