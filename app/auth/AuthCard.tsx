import type { ReactElement, ReactNode } from 'react';
import { ClubLogo } from '../shell/ClubLogo';
import styles from './AuthCard.module.css';

export interface AuthCardProps {
  title: string;
  lead?: ReactNode;
  /** Under the card: the other way in. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** The narrow page on which people sign up, sign in and reset a password. */
export function AuthCard({ title, lead, footer, children }: AuthCardProps): ReactElement {
  return (
    <div className={styles.page}>
      <div className={styles.head}>
        <ClubLogo size={56} />
        <h1>{title}</h1>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children && <div className={styles.card}>{children}</div>}
      {footer && <p className={styles.footer}>{footer}</p>}
    </div>
  );
}
