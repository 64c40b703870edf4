import { Link } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../Icon';
import styles from './PageHeader.module.css';

export interface PageHeaderProps {
  title: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** A line under the title. */
  children?: ReactNode;
}

export function PageHeader({ title, back, actions, children }: PageHeaderProps): ReactElement {
  return (
    <div className={styles.header}>
      <div className={styles.words}>
        {back && (
          <Link to={back.to} className={styles.back}>
            <Icon name="left" />
            {back.label}
          </Link>
        )}
        <h1 className="display">{title}</h1>
        {children && <div className={styles.lead}>{children}</div>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
