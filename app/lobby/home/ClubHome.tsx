import type { ReactElement, ReactNode } from 'react';
import { ClubLogo } from '../../shell/ClubLogo';
import { useFrame } from '../../shell/use-frame';
import { Banner } from '../../ui/layout/Banner';
import styles from './ClubHome.module.css';
import type { Home } from './home';
import { LastWinner, SeasonLeaders } from './Honours';
import { NextUp } from './NextUp';
import { TablePeek } from './TablePeek';

interface Props {
  /** With none, there is only the schedule. */
  home: Home | null;
  /** The club has never had an event. */
  empty: boolean;
  reload: () => void;
  /** The schedule. */
  children: ReactNode;
}

export function ClubHome({ home, children, ...rest }: Props): ReactElement {
  const aside = home !== null && Boolean(home.race ?? home.lastWin ?? home.houseNotes);
  return (
    <div className={styles.home} data-aside={aside}>
      {home && <Highlights home={home} {...rest} />}
      <div className={styles.schedule}>{children}</div>
    </div>
  );
}

function Highlights({
  home,
  empty,
  reload,
}: Pick<Props, 'empty' | 'reload'> & { home: Home }): ReactElement {
  const { club, viewer } = useFrame();
  const { welcome, houseNotes, next, live, race, lastWin } = home;
  return (
    <>
      <div className={styles.masthead} data-member={viewer !== null} data-welcome={welcome !== ''}>
        <ClubLogo size={56} />
        <div>
          <p className="display">{club.name}</p>
          {welcome && <p className="muted typed">{welcome}</p>}
        </div>
      </div>
      <div className={styles.top}>
        <NextUp next={next}>
          <Banner aria-label="Next up" className={styles.quiet}>
            <h2 className="display">
              {empty ? 'No tournaments yet' : 'Nothing to enter just now'}
            </h2>
            <p className="muted">
              {empty
                ? 'The next game appears here the moment that the club schedules it.'
                : 'The next game that has a place for you appears here.'}
            </p>
          </Banner>
        </NextUp>
        {live && <TablePeek {...live} onClosed={reload} />}
      </div>
      <div className={styles.aside}>
        {race && <SeasonLeaders {...race} />}
        {lastWin && <LastWinner {...lastWin} />}
        {houseNotes && (
          <section aria-label="House notes" className={styles.notes}>
            <h2 className="eyebrow">House notes</h2>
            <p className="typed small">{houseNotes}</p>
          </section>
        )}
      </div>
    </>
  );
}
