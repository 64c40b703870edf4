import type { MetaFunction } from '@remix-run/node';
import type { ReactElement } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import { costOf } from '../../engine/event/cost';
import { isInPerson } from '../../engine/event/format';
import { paidIntoPool } from '../../engine/prizes/plan';
import { BlindClock } from '../clock/BlindClock';
import { FloorControls } from '../floor/FloorControls';
import { FloorField } from '../floor/FloorField';
import { loadFloor } from '../floor/load-floor.server';
import { UrgentControls } from '../floor/UrgentControls';
import { Edition, StatusBadge } from '../lobby/ListingMarks';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { usePolling } from '../shell/reload/use-polling';
import { useFrame } from '../shell/use-frame';
import { EventLine } from '../tournaments/EventList';
import { Feed } from '../tournaments/feed/Feed';
import { hasEnded } from '../tournaments/listing-words';
import { ButtonLink } from '../ui/Button';
import { formatCount, formatCredits } from '../ui/format/numbers';
import layout from '../ui/layout/admin.module.css';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Stat, Stats } from '../ui/layout/Stats';
import { Notice } from '../ui/Notice';
import { Countdown } from '../ui/time/Countdown';

export const meta: MetaFunction<typeof loader> = ({ matches, data }) =>
  pageMeta(matches, data?.event.name);

export const loader = loadFloor;

export default function EventFloor(): ReactElement {
  const page = useLiveData<typeof loader>();
  const { event, summary, trouble, feed } = page;
  usePolling(hasEnded(event) ? 60_000 : 2000);

  const feedPanel = feed.length > 0 && (
    <Panel flush title="Latest in the feed">
      <Feed items={feed} />
    </Panel>
  );
  return (
    <>
      <PageHeader
        title={
          <>
            {event.name}
            <Edition event={event} />
          </>
        }
        actions={
          !hasEnded(event) &&
          (isInPerson(event) ? (
            <ButtonLink variant="primary" to="direct">
              Run the night
            </ButtonLink>
          ) : (
            <UrgentControls tournamentId={event.id} summary={summary} />
          ))
        }
      >
        <StatusBadge event={event} /> <EventLine event={event} />
      </PageHeader>
      {trouble && <Notice tone="danger">{trouble}</Notice>}
      <div className="row">
        <EventLinks event={event} />
      </div>
      <Figures event={event} />
      {hasEnded(event) ? (
        feedPanel
      ) : (
        <div className={layout.withAside}>
          <div className="stack">
            {summary && <Clock tournamentId={event.id} className="narrow-only" />}
            <FloorControls {...page} />
            {((summary !== null && !isInPerson(event)) || event.status === 'registering') && (
              <FloorField {...page} />
            )}
          </div>
          <div className="stack">
            {summary && <Clock tournamentId={event.id} className="wide-only" />}
            {feedPanel || (
              <Panel title="Latest in the feed">
                <p className="muted">What you do here shows in the event’s public feed.</p>
              </Panel>
            )}
          </div>
        </div>
      )}
    </>
  );
}

function Clock(props: { tournamentId: string; className: string }): ReactElement {
  return (
    <Panel className={props.className}>
      <BlindClock tournamentId={props.tournamentId} size="card" />
    </Panel>
  );
}

function EventLinks({ event }: { event: Listing }): ReactElement {
  const { id } = event;
  const waiting = event.status === 'registering';
  const admin = useFrame().viewer?.role === 'admin';
  return (
    <>
      <ButtonLink to={`/tournaments/${id}`}>Players’ page</ButtonLink>
      {waiting && <ButtonLink to="edit">Edit</ButtonLink>}
      <ButtonLink to={`/admin/tournaments/new?copy=${id}`}>Copy</ButtonLink>
      <ButtonLink to={`/admin/templates/new?copy=${id}`}>Repeat</ButtonLink>
      {waiting && !event.recordedOnly && costOf(event) > 0 && (
        <ButtonLink to={`/admin/tournaments/new?target=${id}`}>Add a satellite</ButtonLink>
      )}
      {admin && !waiting && <ButtonLink to={`/admin/books/${id}`}>Its books</ButtonLink>}
      {event.streamable && <ButtonLink to="broadcast">Broadcast</ButtonLink>}
      {admin && event.status === 'completed' && <ButtonLink to="disqualify">Disqualify</ButtonLink>}
    </>
  );
}

function Figures({ event }: { event: Listing }): ReactElement {
  const { entries, minPlayers, poolCents, startsAt, status } = event;
  const overlayCents = poolCents - paidIntoPool(event, entries, event.purchasedCents);
  const waiting = status === 'registering';
  const short = waiting && !event.days && entries < minPlayers;
  return (
    <Stats>
      <Stat label="Entries" note={short && `${formatCount(minPlayers - entries)} more needed`}>
        {formatCount(entries)}
      </Stat>
      <Stat
        accent
        label="Prize pool"
        note={
          overlayCents > 0 &&
          status !== 'cancelled' &&
          `${formatCredits(overlayCents)} from the house`
        }
      >
        {status === 'cancelled' && event.startedAt === null
          ? 'Called off'
          : formatCredits(poolCents)}
      </Stat>
      {waiting ? (
        <Stat label="Starts">
          {event.overdue ? (
            'Overdue'
          ) : startsAt === null ? (
            'When full'
          ) : (
            <Countdown to={startsAt} prefix="in " />
          )}
        </Stat>
      ) : isInPerson(event) ? (
        <Stat label="Players left">{formatCount(event.playersLeft)}</Stat>
      ) : (
        <Stat label="Hands played">{formatCount(event.handsPlayed)}</Stat>
      )}
    </Stats>
  );
}
