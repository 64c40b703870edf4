import { lazy, Suspense, type ReactElement } from 'react';
import { ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Panel } from '../../ui/layout/Panel';
import { useInView } from '../../ui/layout/use-in-view';
import { tablePath } from './event-page';
import styles from './TournamentDetail.module.css';

export interface FeaturedTableProps {
  tournamentId: string;
  table: number;
}

// If its script cannot be fetched, the rest of the page must stand.
const WatchedFelt = lazy(() =>
  import('./WatchedFelt').catch(() => ({
    default: (_: FeaturedTableProps) => <p className="muted">The table could not be loaded.</p>,
  })),
);

/** The felt is fetched, and the table followed, only while it is on the screen. */
export function FeaturedTable(props: FeaturedTableProps): ReactElement {
  const [ref, inView] = useInView();
  return (
    <Panel
      title="Featured table"
      flush
      className={styles.featured}
      actions={
        <ButtonLink to={tablePath(props.tournamentId, props.table)} variant="quiet">
          <Icon name="screen" /> Full screen
        </ButtonLink>
      }
    >
      <div ref={ref} className={styles.felt}>
        {inView && (
          <Suspense>
            <WatchedFelt {...props} />
          </Suspense>
        )}
      </div>
    </Panel>
  );
}
