import { useNavigation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { EnteredBar } from '../entries/EnteredBar';
import { OwnSeatBar } from '../in-person/OwnSeatBar';
import { OutcomeBar } from '../integrity/cases/OutcomeBar';
import { clubProperties } from '../ui/styles/club-colour';
import { ConnectionBar } from './ConnectionBar';
import { Header } from './Header';
import { SeatBar } from './SeatBar';
import styles from './Shell.module.css';
import { useFrame } from './use-frame';

/** The header and the column of every page but those that fill the screen. */
export function Shell({ children }: { children: ReactNode }): ReactElement {
  const { club } = useFrame();
  const loading = useNavigation().state !== 'idle';
  return (
    // Unlike the root's copy, this one follows a background refresh.
    <div className={styles.shell} style={clubProperties(club.colour)}>
      <header className={styles.header}>
        <a href="#main" className={styles.skip}>
          Skip to the page
        </a>
        <Header />
        <SeatBar />
        <OwnSeatBar />
        <EnteredBar />
        <OutcomeBar />
        <ConnectionBar />
        {loading && <div className={styles.progress} role="progressbar" aria-label="Loading" />}
      </header>
      <main id="main" className={styles.main} aria-busy={loading}>
        {children}
      </main>
    </div>
  );
}
