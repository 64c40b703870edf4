import { Link } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import type { SeasonMark } from '../../../db/seasons/events';
import { isStaff } from '../../http/access/access';
import { Edition, ListingTraits, StatusBadge } from '../../lobby/ListingMarks';
import { SeasonMarks } from '../../seasons/SeasonMarks';
import { ReachNotice } from '../../settings/ReachNotice';
import { useFrame } from '../../shell/use-frame';
import { Badge } from '../../ui/Badge';
import { Button, ButtonLink } from '../../ui/Button';
import { Dialog, DialogButtons } from '../../ui/Dialog';
import { TextField } from '../../ui/forms/Fields';
import { Icon, type IconName } from '../../ui/Icon';
import { Banner } from '../../ui/layout/Banner';
import { PageHeader } from '../../ui/layout/PageHeader';
import { eventTitle, hasEnded, isInPlay, qualifyingDay } from '../listing-words';
import { Podium } from '../results/Podium';
import type { PodiumView } from '../results/podium-view';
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
      title={<>{event.name}<Edition event={event} /></>}
      back={{ to: '/', label: 'Lobby' }}
      actions={
        <div className={styles.tools}>
          <ShareButton name={eventTitle(event)} path={path} />
          {(event.status === 'registering' || qualifyingDay(event)) && event.startsAt !== null && (
            <ButtonLink to={`${path}/calendar.ics`} reloadDocument variant="quiet">
              <Tool icon="calendar" label="Add to calendar" />
            </ButtonLink>
          )}
          {isInPlay(event) && (
            <ButtonLink to={`${path}/clock`} variant="quiet">
              <Tool icon="screen" label="TV clock" />
            </ButtonLink>
          )}
          {isStaff(viewer) && (
            <ButtonLink to={`/admin${path}`} variant="quiet">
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
{podium && <div className={styles.podium}><Podium podium={podium} link /></div>}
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

/** Over plain HTTP a browser has neither a share sheet nor a clipboard, so the link is shown. */
function ShareButton({ name, path }: { name: string; path: string }): ReactElement {
  const { origin, viewer } = useFrame();
  const url = origin + path;
  const [state, setState] = useState<'closed' | 'shown' | 'copied'>('closed');

  async function share(): Promise<void> {
    const browser: Partial<Navigator> = navigator;
    if (browser.share && matchMedia('(pointer: coarse)').matches) {
      // It rejects when the person closes the sheet.
      return browser.share({ title: name, url }).catch(() => undefined);
    }
    setState('shown');
    await browser.clipboard?.writeText(url).then(
      () => setState('copied'),
      () => undefined,
    );
  }

  return (
    <>
      <Button variant="quiet" onClick={() => void share()}>
        <Tool icon="share" label="Share" />
      </Button>
      <Dialog
        open={state !== 'closed'}
        onClose={() => setState('closed')}
        title="Share this tournament"
      >
        <TextField
          name="link"
          label="Link"
          readOnly
          value={url}
          hint={state === 'copied' ? 'Copied. Paste it into your chat.' : 'Copy it into your chat.'}
          onFocus={(focus) => focus.target.select()}
        />
        {viewer?.role === 'admin' && <ReachNotice />}
        <DialogButtons>
          <Button onClick={() => setState('closed')}>Done</Button>
        </DialogButtons>
      </Dialog>
    </>
  );
}
