import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { WaitingLine } from '../../db/waiting/places';
import { costOf } from '../../engine/event/cost';
import { hasWaitingList } from '../../engine/event/waiting';
import { passedOverText } from '../../engine/messages/passed-over';
import { withNext } from '../http/access/next-page';
import { useFrame } from '../shell/use-frame';
import { ShuffleTerms } from '../shuffle/ShuffleTerms';
import { isFull } from '../tournaments/listing-words';
import type { EventDetails } from '../tournaments/page/event-page';
import { ButtonLink } from '../ui/Button';
import { creditsInWords, ordinal, plural } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { TextField } from '../ui/forms/Fields';
import { Notice } from '../ui/Notice';

interface Props {
  event: EventDetails;
  /** Null unless the event has a limit and takes entries. */
  line: WaitingLine | null;
}

/** For the entry panel of somebody who is not in the event. */
export function WaitingList({ event, line }: Props): ReactElement | null {
  const { viewer } = useFrame();
  const fetcher = useFetcher();
  if (!line || event.mine !== null) return null;
  const path = `/tournaments/${event.id}`;
  if (line.place !== null && !hasWaitingList(event)) {
    return (
      <p role="status">It started before a place opened for you, so the waiting list has ended.</p>
    );
  }
  if (line.place !== null) {
    return (
      <>
        <p role="status">
          You are <b>{ordinal(line.place)}</b> on the waiting list. If a place opens for you, you
          are registered and told.
        </p>
        <ActionForm fetcher={fetcher} intent="leave" action={`${path}/waiting-list`}>
          <SubmitButton variant="secondary" wide>
            Leave the waiting list
          </SubmitButton>
        </ActionForm>
      </>
    );
  }
  const isOpen = isFull(event) && hasWaitingList(event);
  return (
    <>
      {line.refusal && <Notice tone="accent">{passedOverText(line.refusal)}</Notice>}
      {isOpen && line.length > 0 && (
        <p>{plural(line.length, 'player is', 'players are')} waiting.</p>
      )}
      {isOpen &&
        (viewer ? (
          <JoinDialog event={event} place={line.length + 1} />
        ) : (
          <ButtonLink to={withNext('/sign-in', path)} wide>
            Sign in to join the waiting list
          </ButtonLink>
        ))}
    </>
  );
}

function JoinDialog({ event, place }: { event: EventDetails; place: number }): ReactElement {
  const cost = costOf(event);
  const price = event.ticketsOnly
    ? 'a ticket'
    : `a ticket that fits, or else ${creditsInWords(cost)}`;
  return (
    <ConfirmDialog
      label="Join the waiting list"
      title={`Wait for a place in ${event.name}`}
      confirmLabel="Join"
      intent="join"
      action={`/tournaments/${event.id}/waiting-list`}
      variant="primary"
      wide
    >
      <input type="hidden" name="priceCents" value={cost} />
      <p>
        You will be {ordinal(place)} in line. When your turn comes you are registered at once
        {cost > 0 &&
          !event.recordedOnly &&
          `, and pay with ${price}. Nothing is charged until then`}
        .
      </p>
      {event.hasPassword && (
        <TextField
          name="password"
          label="Tournament password"
          autoComplete="off"
          autoCapitalize="none"
        />
      )}
      <p className="muted small">
        {event.days && 'You are entered in the next flight that has yet to start. '}A place can open
        right up to the start, so leave the list if you can no longer play.
      </p>
      {event.shuffle && <ShuffleTerms eventId={event.id} shuffle={event.shuffle} />}
    </ConfirmDialog>
  );
}
