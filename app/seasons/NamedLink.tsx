import { Link } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import styles from '../members/profile/PlayerProfile.module.css';

/** For a table's cell: a name, and a smaller line under it. */
export function NamedLink(props: { to: string; name: string; children: ReactNode }): ReactElement {
  return (
    <Link to={props.to} className={styles.event}>
      {props.name}
      <small>{props.children}</small>
    </Link>
  );
}
