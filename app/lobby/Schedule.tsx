import { Link, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Page } from '../../db/paging';
import type { Listing } from '../../db/tournaments/listing';
import type { PlayerRef } from '../../engine/tournament/player';
import { isStaff } from '../http/access/access';
import { PracticeButton } from '../practice/PracticeButton';
import { useFrame } from '../shell/use-frame';
import { hasEnded, isInPlay } from '../tournaments/listing-words';
import { ButtonLink } from '../ui/Button';
import { CursorPager } from '../ui/layout/CursorPager';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import type { Home } from './home/home';
import { ListingGroup } from './ListingGroup';
import { LobbyFilters } from './LobbyFilters';
import styles from './TournamentLobby.module.css';

/** A shorter schedule is taken in at a glance. */
const WORTH_FILTERING = 10;
const RESULTS_AT_HOME = 4;

const GROUPS = ['In play', 'Coming up', 'Starts when full', 'Finished'] as const;

function groupOf(event: Listing): (typeof GROUPS)[number] {
  if (hasEnded(event)) return 'Finished';
  if (isInPlay(event)) return 'In play';
  return event.startsAt === null ? 'Starts when full' : 'Coming up';
}

export interface ScheduleProps extends Page<Listing> {
  /** By the event's id. */
  winners: Partial<Record<string, PlayerRef>>;
  /** Null while the list is filtered, or past its first page. */
  home: Home | null;
}

export function Schedule({ rows, next, winners, home }: ScheduleProps): ReactElement {
  const { viewer } = useFrame();
  const featured = home?.featured ?? [];
  const open = rows.filter((row) => !hasEnded(row));
  const cut = home !== null && rows.length > open.length + RESULTS_AT_HOME;
  const listed = (cut ? rows.slice(0, open.length + RESULTS_AT_HOME) : rows).filter(
    (row) => !featured.some(({ id }) => id === row.id),
  );
  return (
    <>
      <div className={styles.heading}>
        {(!home || rows.length > 0) && <h2 className="display">Tournaments</h2>}
        <div className="row">
          {viewer && <PracticeButton />}
          {isStaff(viewer) && <ButtonLink to="/admin/tournaments/new">New tournament</ButtonLink>}
        </div>
      </div>
      {(!home || open.length >= WORTH_FILTERING) && <LobbyFilters />}
      <ListingGroup title="Featured" events={featured} />
      {GROUPS.map((title) => (
        <ListingGroup
          key={title}
          title={title}
          winners={winners}
          events={listed.filter((row) => groupOf(row) === title)}
        />
      ))}
      {!home && rows.length === 0 && (
        <Panel flush>
          <NothingListed />
        </Panel>
      )}
      {!cut && <CursorPager next={next} firstLabel="First page" nextLabel="Next page" />}
      <p className={styles.links}>
        {cut && <Link to="/?status=finished">Earlier results</Link>}
        <Link to="/calendar">Subscribe to the calendar</Link>
      </p>
    </>
  );
}

function NothingListed(): ReactElement {
  const [query] = useSearchParams();
  const showAll = <ButtonLink to="/">Show all tournaments</ButtonLink>;
  if (query.toString() === 'type=mine') {
    return (
      <EmptyState title="You have not entered anything yet" action={showAll}>
        Tournaments that you register for are kept here, with those you have played.
      </EmptyState>
    );
  }
  return (
    <EmptyState title="No tournament matches" action={showAll}>
      Try another name, or fewer filters.
    </EmptyState>
  );
}
