import type { MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import { loadFloor } from '../admin/floor/load-floor.server';
import { usePolling } from '../admin/floor/use-polling';
import { EventLine } from '../components/admin/EventList';
import { FloorControls } from '../components/admin/floor/FloorControls';
import { FloorField } from '../components/admin/floor/FloorField';
import layout from '../components/admin/Layout.module.css';
import { BlindClock } from '../components/clock/BlindClock';
import { StatusBadge } from '../components/lobby/ListingMarks';
import { hasEnded } from '../format/listing';
import { formatCount, formatCredits } from '../format/numbers';
import { pageMeta } from '../frame/page-meta';
import { useFrame } from '../frame/use-frame';
import { ButtonLink } from '../ui/Button';
import { Countdown } from '../ui/Countdown';
import { Feed } from '../ui/Feed';
import { Notice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';
import { Panel } from '../ui/Panel';
import { Stat, Stats } from '../ui/Stats';

export const meta: MetaFunction<typeof loader> = ({ matches, data }) =>
  pageMeta(matches, data?.event.name);

export const loader = loadFloor;

export default function EventFloor(): ReactElement {
  const page = useLoaderData<typeof loader>();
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
        title={event.name}
        back={{ to: '/admin/tournaments', label: 'Tournaments' }}
        actions={<EventLinks event={event} />}
      >
        <StatusBadge event={event} /> <EventLine event={event} />
      </PageHeader>
      {trouble && <Notice tone="danger">{trouble}</Notice>}
      <Figures event={event} />
      {hasEnded(event) ? (
        feedPanel
      ) : (
        <div className={layout.withAside}>
          <div className="stack">
            {summary && <Clock tournamentId={event.id} className="narrow-only" />}
            <FloorControls event={event} summary={summary} />
            {(summary !== null || event.status === 'registering') && <FloorField {...page} />}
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
      {waiting && event.buyInCents + event.feeCents > 0 && (
        <ButtonLink to={`/admin/tournaments/new?target=${id}`}>Add a satellite</ButtonLink>
      )}
      {admin && !waiting && <ButtonLink to={`/admin/books/${id}`}>Its books</ButtonLink>}
    </>
  );
}

function Figures({ event }: { event: Listing }): ReactElement {
  const { entries, minPlayers, poolCents, startsAt, status } = event;
  const overlayCents =
    poolCents - entries * (event.buyInCents - event.bountyCents) - event.purchasedCents;
  const waiting = status === 'registering';
  const short = waiting && entries < minPlayers;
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
        {formatCredits(poolCents)}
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
      ) : (
        <Stat label="Hands played">{formatCount(event.handsPlayed)}</Stat>
      )}
    </Stats>
  );
}
