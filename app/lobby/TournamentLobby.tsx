import { Link, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Result } from '../../db/members/results';
import type { Page } from '../../db/paging';
import type { Listing } from '../../db/tournaments/listing';
import { isStaff } from '../http/access/access';
import { PracticeButton } from '../practice/PracticeButton';
import { useLobbyNotices } from '../shell/live/messages';
import { reloadGapMs } from '../shell/reload/reload-gap';
import { useKeptFresh } from '../shell/reload/use-kept-fresh';
import { useLiveReload } from '../shell/reload/use-live-reload';
import { useFrame } from '../shell/use-frame';
import { hasEnded, isInPlay } from '../tournaments/listing-words';
import { ButtonLink } from '../ui/Button';
import { CursorPager } from '../ui/layout/CursorPager';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { ListingGroup } from './ListingGroup';
import { LobbyFilters } from './LobbyFilters';
import { MissedResult } from './MissedResult';

/** Levels and bust-outs bring no notice to the lobby. */
const REFRESH_MS = 20_000;

const GROUPS = ['In play', 'Coming up', 'Starts when full', 'Finished'] as const;

function groupOf(event: Listing): (typeof GROUPS)[number] {
  if (hasEnded(event)) return 'Finished';
  if (isInPlay(event)) return 'In play';
  return event.startsAt === null ? 'Starts when full' : 'Coming up';
}

export interface LobbyPage extends Page<Listing> {
  /** The viewer's latest finish, if it is recent. */
  lastResult: Result | null;
}

export function TournamentLobby({ rows, next, lastResult }: LobbyPage): ReactElement {
  const { viewer, hasSeasons } = useFrame();
  const largest = Math.max(0, ...rows.filter((row) => !hasEnded(row)).map((row) => row.entries));
  const reload = useLiveReload(reloadGapMs(largest));
  useLobbyNotices(reload);
  useKeptFresh(reload, REFRESH_MS);

  return (
    <>
      <PageHeader
        title="Lobby"
        actions={
          (hasSeasons || viewer) && (
            <>
              {viewer && <PracticeButton />}
              {hasSeasons && <ButtonLink to="/seasons">Season standings</ButtonLink>}
              {isStaff(viewer) && (
                <ButtonLink to="/admin/tournaments/new">New tournament</ButtonLink>
              )}
            </>
          )
        }
      />
      {lastResult && <MissedResult key={lastResult.entryId} result={lastResult} />}
      <LobbyFilters />
      {GROUPS.map((title) => (
        <ListingGroup
          key={title}
          title={title}
          events={rows.filter((row) => groupOf(row) === title)}
        />
      ))}
      {rows.length === 0 && (
        <Panel flush>
          <NothingListed />
        </Panel>
      )}
      <CursorPager next={next} firstLabel="First page" nextLabel="Next page" />
      <p className="small">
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
  return query.toString() ? (
    <EmptyState title="No tournament matches" action={showAll}>
      Try another name, or fewer filters.
    </EmptyState>
  ) : (
    <EmptyState title="No tournaments yet">
      They appear here the moment that the club schedules one.
    </EmptyState>
  );
}
