import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { SeasonMark } from '../../../db/seasons/events';
import { isInPerson } from '../../../engine/event/format';
import { isStaff } from '../../http/access/access';
import { directorsPath } from '../../in-person/words';
import { Edition, ListingTraits, StatusBadge } from '../../lobby/ListingMarks';
import { SeasonMarks } from '../../seasons/SeasonMarks';
import { useFrame } from '../../shell/use-frame';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import { Icon, type IconName } from '../../ui/Icon';
import { Banner } from '../../ui/layout/Banner';
import { PageHeader } from '../../ui/layout/PageHeader';
import { eventTitle, hasEnded, isInPlay, qualifyingDay } from '../listing-words';
import { Podium } from '../results/Podium';
import type { PodiumView } from '../results/podium-view';
import { ShareButton } from '../ShareButton';
import type { EventDetails } from './event-page';
import styles from './EventHeader.module.css';

export function EventHeader({
  event,
  seasons,
  podium,
}: {
  event: EventDetails;
  seasons: SeasonMark[];
  podium: PodiumView | null;
}): ReactElement {
  const { viewer } = useFrame();
  const path = `/tournaments/${event.id}`;
  return (
    <Banner className={styles.banner}>
      <PageHeader
        title={
          <>
            {event.name}
            <Edition event={event} />
          </>
        }
        back={{ to: '/', label: 'Lobby' }}
        actions={
          <div className={styles.tools}>
            <ShareButton variant="quiet" title={eventTitle(event)} path={path}>
              <Tool icon="share" label="Share" />
            </ShareButton>
            {(event.status === 'registering' || qualifyingDay(event)) &&
              event.startsAt !== null && (
                <ButtonLink to={`${path}/calendar.ics`} reloadDocument variant="quiet">
                  <Tool icon="calendar" label="Add to calendar" />
                </ButtonLink>
              )}
            {(isInPlay(event) || (isInPerson(event) && !hasEnded(event))) && (
              <ButtonLink to={`${path}/clock`} variant="quiet">
                <Tool icon="screen" label="TV clock" />
              </ButtonLink>
            )}
            {isStaff(viewer) && (
              <ButtonLink
                to={
                  isInPerson(event) && !hasEnded(event) ? directorsPath(event.id) : `/admin${path}`
                }
                variant="quiet"
              >
                <Tool icon="sliders" label="Manage" />
              </ButtonLink>
            )}
          </div>
        }
      >
        <p className="row small">
          <StatusBadge event={event} />
          {event.featured && !hasEnded(event) && <Badge tone="accent">Featured</Badge>}
          <ListingTraits event={event} />
          {event.target && (
            <span>
              Seats in <Link to={`/tournaments/${event.target.id}`}>{event.target.name}</Link>
              {event.target.days && event.targetFlight && `, flight ${event.targetFlight}`}
            </span>
          )}
        </p>
        <SeasonMarks marks={seasons} />
      </PageHeader>
      {podium && (
        <div className={styles.podium}>
          <Podium podium={podium} link />
        </div>
      )}
    </Banner>
  );
}

function Tool({ icon, label }: { icon: IconName; label: string }): ReactElement {
  return (
    <>
      <Icon name={icon} />
      <span className={styles.label}>{label}</span>
    </>
  );
}
