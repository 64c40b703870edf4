import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { countActsInOwnEvents } from '../../db/log/acts';
import { countWaiting } from '../../db/members/directory';
import { MAX_PAGE_SIZE } from '../../db/paging';
import { readWorkers, type Worker } from '../../db/play/workers';
import { SETUP_STEPS } from '../../db/settings/club';
import { listTemplates } from '../../db/templates/template';
import type { Listing } from '../../db/tournaments/listing';
import { listTournaments } from '../../db/tournaments/lobby';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { askHost } from '../floor/in-play.server';
import { troubleOf } from '../floor/trouble';
import { UrgentControls } from '../floor/UrgentControls';
import { WorkerList } from '../floor/WorkerList';
import { requireStaff } from '../http/access/guards.server';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { usePolling } from '../shell/reload/use-polling';
import { EventList } from '../tournaments/EventList';
import { isInPlay } from '../tournaments/listing-words';
import { ButtonLink } from '../ui/Button';
import { plural } from '../ui/format/numbers';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';

interface FloorOverview {
  inPlay: Listing[];
  /** By the event's id, for those whose host has answered. */
  pauses: Partial<Record<string, Pick<Summary, 'pause'>>>;
  coming: Listing[];
  troubles: { to: string; name: string; text: string }[];
  setupLeft: boolean;
  /** Null for a director, who cannot answer them. */
  requests: { signUps: number; topUps: number } | null;
  /** For an admin: what the other staff have lately done to events in which they play. */
  ownEventActs: number;
  /** Null unless the room runs in several processes. */
  cluster: { workers: Worker[]; busConnected: boolean } | null;
}

const COMING_SHOWN = 10;

export const meta = titled('The floor');

export async function loader(args: LoaderFunctionArgs): Promise<FloorOverview> {
  const staff = await requireStaff(args);
  const { db, bus, settings } = args.context;
  const { rows: events } = await listTournaments(db.sql, {
    statuses: ['running', 'final_table', 'registering'],
    limit: MAX_PAGE_SIZE,
  });
  const asked = await Promise.all(
    events.map(async (event) => ({ event, host: await askHost(bus, event) })),
  );
  const ofEvents = asked.map(({ event, host }) => ({
    to: `/admin/tournaments/${event.id}`,
    name: event.name,
    text: troubleOf(event, host),
  }));
  const ofTemplates = (await listTemplates(db.sql)).map(({ id, terms, problem }) => ({
    to: `/admin/templates/${id}`,
    name: terms.name,
    text: problem && `Its template could not create the next event. ${problem}`,
  }));
  const { setupDone } = await args.context.club();
  return {
    inPlay: events.filter(isInPlay),
    pauses: Object.fromEntries(
      asked.flatMap(({ event, host }) => (host ? [[event.id, { pause: host.summary.pause }]] : [])),
    ),
    coming: events.filter(({ status }) => status === 'registering').slice(0, COMING_SHOWN),
    troubles: [...ofEvents, ...ofTemplates].flatMap(({ text, ...rest }) =>
      text ? { ...rest, text } : [],
    ),
    setupLeft: staff.role === 'admin' && setupDone.length < SETUP_STEPS.length,
    requests: staff.role === 'admin' ? await countWaiting(db.sql) : null,
    ownEventActs: staff.role === 'admin' ? await countActsInOwnEvents(db.sql, staff.id) : 0,
    cluster: settings.cluster
      ? { workers: (await readWorkers(db.sql)).workers, busConnected: bus.isConnected() }
      : null,
  };
}

export default function Floor(): ReactElement {
  const { inPlay, pauses, coming, troubles, setupLeft, requests, ownEventActs, cluster } =
    useLiveData<typeof loader>();
  usePolling(5000);
  return (
    <>
      <PageHeader
        title="The floor"
        actions={
          <ButtonLink to="tournaments/new" variant={setupLeft ? 'secondary' : 'primary'}>
            New tournament
          </ButtonLink>
        }
      />
      {cluster && !cluster.busConnected && (
        <Notice tone="danger">
          This web process cannot reach NATS, so nobody can play through it.
        </Notice>
      )}
      {cluster && !cluster.workers.some(({ ready }) => ready) && (
        <Notice tone="danger">
          No worker is ready, so nothing is started or dealt. The clocks stand still until one is.
        </Notice>
      )}
      {troubles.map(({ to, name, text }) => (
        <Notice key={to} tone="danger" action={<ButtonLink to={to}>See to it</ButtonLink>}>
          <b>{name}.</b> {text}
        </Notice>
      ))}
      {inPlay.length > 0 && (
        <Panel flush title="In play">
          <EventList
            events={inPlay}
            actionsFor={({ id }) => (
              <UrgentControls tournamentId={id} summary={pauses[id] ?? null} />
            )}
          />
        </Panel>
      )}
      {setupLeft && (
        <Notice
          tone="accent"
          action={
            <ButtonLink to="club" variant="primary">
              Set up the club
            </ButtonLink>
          }
        >
          Before you invite anybody, give the club its name, time zone and address.
        </Notice>
      )}
      {requests && requests.signUps > 0 && (
        <Notice action={<ButtonLink to="members">Review sign-ups</ButtonLink>}>
          {plural(requests.signUps, 'person is', 'people are')} waiting to be let in.
        </Notice>
      )}
      {requests && requests.topUps > 0 && (
        <Notice action={<ButtonLink to="credits">Review top-ups</ButtonLink>}>
          {plural(requests.topUps, 'member has', 'members have')} asked for a top-up.
        </Notice>
      )}
      {ownEventActs > 0 && (
        <Notice action={<ButtonLink to="log?own=on">See them</ButtonLink>}>
          In the last seven days, other staff did {plural(ownEventActs, 'thing')} to events that
          they play in.
        </Notice>
      )}
      <Panel flush title="Next up">
        {coming.length > 0 ? (
          <EventList events={coming} />
        ) : (
          <EmptyState
            title="Nothing is scheduled"
            action={<ButtonLink to="templates/new">Set up a regular game</ButtonLink>}
          >
            Create one tournament, or a template that repeats every week.
          </EmptyState>
        )}
      </Panel>
      {cluster && cluster.workers.length > 0 && (
        <Panel flush title="Workers">
          <WorkerList workers={cluster.workers} />
        </Panel>
      )}
    </>
  );
}
