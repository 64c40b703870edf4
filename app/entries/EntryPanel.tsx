import { useFetcher } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { RoundTable } from '../../db/tournaments/rounds';
import type { Standing } from '../../db/tournaments/standings';
import { stageTitle } from '../../engine/event/format';
import type { WaitingLine } from '../../db/waiting/places';
import { PushOffer } from '../messages/push/PushOffer';
import { useFrame } from '../shell/use-frame';
import { isInPlay, qualifyingDay } from '../tournaments/listing-words';
import type { EventDetails } from '../tournaments/page/event-page';
import { ButtonLink } from '../ui/Button';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { Countdown } from '../ui/time/Countdown';
import { earlyClose, entryState, type EntryState } from './entry-state';
import { WaitingList } from '../waiting/WaitingList';
import styles from './EntryPanel.module.css';
import { flightsOpenTo } from './flight-state';
import { JoinToPlay } from './JoinToPlay';
import { RegisterDialog } from './RegisterDialog';

export interface EntryPanelProps {
  event: EventDetails;
  ownEntries: Standing[];
  lostTicket: boolean;
  holdsWonTicket: boolean;
  roundTables: RoundTable[];
  tickets: number;
  line: WaitingLine | null;
}

/** Where the viewer stands with the event, and the one thing that they can do about it. */
export function EntryPanel(props: EntryPanelProps): ReactElement {
  const { event, ownEntries } = props;
  const { headline, detail, offer, own } = entryState(event, ownEntries, props);
  const entering = offer === 'register' || offer === 're-enter';
  const day = qualifyingDay(event);
  const late = day ? day.state === 'late-entry' : isInPlay(event);
  const path = `/tournaments/${event.id}`;
  return (
    <section aria-label="Your entry" className={clsx(styles.panel, own && styles.own)}>
      <div aria-live="polite">
        <h2>{headline}</h2>
        {detail && <p>{detail}</p>}
      </div>
      {entering && late && event.lateRegUntil !== null && (
        <p>
          <Countdown
            to={event.lateRegUntil}
            prefix={day ? `${stageTitle(day)} closes in about ` : 'Closes in about '}
            done="Closing soon"
          />
          , or {earlyClose(event)}
        </p>
      )}
      <Offer offer={offer} {...props} />
      <WaitingList {...props} />
      {(offer === 'unregister' || props.line?.place != null) && <PushOffer />}
      {own && event.handsPlayed > 0 && (
        <div className={styles.links}>
          {offer !== 'play' && (
            <ButtonLink to={`${path}/play`} variant="quiet">
              My result
            </ButtonLink>
          )}
          <ButtonLink to={`${path}/hands`} variant="quiet">
            My hands
          </ButtonLink>
        </div>
      )}
    </section>
  );
}

function Offer({
  offer,
  event,
  tickets,
  ownEntries,
}: EntryPanelProps & Pick<EntryState, 'offer'>): ReactNode {
  const { viewer } = useFrame();
  const path = `/tournaments/${event.id}`;
  switch (offer) {
    case 'register':
    case 're-enter':
      if (viewer)
        return (
          <RegisterDialog
            event={event}
            tickets={tickets}
            reEntry={ownEntries.length > 0}
            flights={flightsOpenTo(event, ownEntries)}
          />
        );
      return <JoinToPlay path={path} />;
    case 'unregister':
      return <Unregister action={`${path}/entry`} />;
    case 'play':
      return (
        <ButtonLink to={`${path}/play`} variant="primary" wide>
          Go to my table
        </ButtonLink>
      );
    case 'watch':
      return (
        <ButtonLink to="?tab=tables" preventScrollReset wide>
          Choose a table to watch
        </ButtonLink>
      );
    case 'lobby':
      return (
        <ButtonLink to="/?status=open" wide>
          Find another tournament
        </ButtonLink>
      );
    case null:
      return null;
  }
}

function Unregister({ action }: { action: string }): ReactElement {
  const fetcher = useFetcher();
  return (
    <ActionForm fetcher={fetcher} intent="unregister" action={action}>
      <SubmitButton variant="secondary" wide>
        Unregister
      </SubmitButton>
    </ActionForm>
  );
}
