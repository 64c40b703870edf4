import { Link } from '@remix-run/react';
import { useContext, useEffect, useState, type ReactElement } from 'react';
import { costOf } from '../../engine/event/cost';
import { isInPerson } from '../../engine/event/format';
import { paidIntoPool } from '../../engine/prizes/plan';
import { BroadcastTerms } from '../broadcast/BroadcastNotes';
import { RefreshContext } from '../shell/reload/use-live-data';
import { useFrame } from '../shell/use-frame';
import { ShuffleTerms } from '../shuffle/ShuffleTerms';
import { isInPlay } from '../tournaments/listing-words';
import type { EventDetails } from '../tournaments/page/event-page';
import { ExtrasTerms } from '../tournaments/page/ExtrasPanel';
import { creditsInWords, formatCredits, plural } from '../ui/format/numbers';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { SelectField, TextField } from '../ui/forms/Fields';
import { useFormState } from '../ui/forms/form-state';
import { Fact, Facts } from '../ui/layout/Stats';
import { Notice } from '../ui/Notice';
import { FlightField } from './FlightField';

interface Props {
  event: EventDetails;
  /** How many of the viewer's tickets would pay for it. */
  tickets: number;
  /** They have entered before. */
  reEntry: boolean;
  /** Those that they could enter, in an event with flights. */
  flights: number[];
  /** On a page of many events, the button tells screen readers which one it is for. */
  named?: boolean;
  onToggle?: (open: boolean) => void;
}

export function RegisterDialog(props: Props): ReactElement {
  const { event, reEntry, flights } = props;
  const [chosen, setFlight] = useState(0);
  const flight = flights.includes(chosen) ? chosen : flights[0];
  const again = event.days ? 'Enter again' : 'Re-enter';
  return (
    <ConfirmDialog
      label={
        <>
          {reEntry ? again : 'Register'}
          {props.named && <span className="visually-hidden"> for {event.name}</span>}
        </>
      }
      onToggle={props.onToggle}
      title={`${reEntry ? 'Re-enter' : 'Register for'} ${event.name}`}
      confirmLabel="Confirm"
      intent="register"
      action={`/tournaments/${event.id}/entry`}
      variant="primary"
      wide
    >
      <input type="hidden" name="priceCents" value={costOf(event)} />
      {event.days && <FlightField days={event.days} flights={flights} onChange={setFlight} />}
      <Payment {...props} />
      <ExtrasTerms event={event} />
      {event.hasPassword && !reEntry && (
        <TextField
          name="password"
          label="Tournament password"
          autoComplete="off"
          autoCapitalize="none"
        />
      )}
      <p className="muted small">{terms(event, flight)}</p>
      {event.shuffle && <ShuffleTerms eventId={event.id} shuffle={event.shuffle} />}
      {event.streamable && <BroadcastTerms />}
    </ConfirmDialog>
  );
}

function Payment({ event, tickets }: Props): ReactElement {
  const { balanceCents } = useFrame();
  const { refusal } = useFormState();
  const [chosen, setPayWith] = useState(tickets > 0 ? 'ticket' : 'credits');
  const payWith = event.ticketsOnly ? 'ticket' : tickets > 0 ? chosen : 'credits';
  // A refusal may mean that these figures are old, and with the socket down nothing else says so.
  const { refresh } = useContext(RefreshContext);
  useEffect(() => {
    if (refusal) void refresh();
  }, [refusal, refresh]);
  const cost = costOf(event);
  if (event.recordedOnly)
    return <p>This event is only recorded: it takes no credits, and pays none.</p>;
  if (cost === 0) return <p>This is a freeroll: it costs nothing.</p>;

  const leftCents = balanceCents - cost;
  return (
    <>
      {tickets > 0 && !event.ticketsOnly ? (
        <SelectField
          name="payWith"
          label="Pay with"
          value={payWith}
          onChange={(change) => setPayWith(change.target.value)}
        >
          <option value="ticket">A ticket</option>
          <option value="credits">Credits</option>
        </SelectField>
      ) : (
        <input type="hidden" name="payWith" value={payWith} />
      )}
      <Facts>
        <Fact label="To the prize pool">{formatCredits(paidIntoPool(event, 1))}</Fact>
        {event.bounty.cents > 0 && (
          <Fact label={event.bounty.kind === 'mystery' ? 'To the envelopes' : 'Your bounty'}>
            {formatCredits(event.bounty.cents)}
          </Fact>
        )}
        {event.feeCents > 0 && <Fact label="Entry fee">{formatCredits(event.feeCents)}</Fact>}
        <Fact label="You pay">
          <b>
            {payWith === 'ticket' ? `A ticket worth ${formatCredits(cost)}` : creditsInWords(cost)}
          </b>
        </Fact>
        {payWith === 'ticket' ? (
          <Fact label="You have">{plural(tickets, 'such ticket')}</Fact>
        ) : (
          leftCents >= 0 && <Fact label="Left in your wallet">{formatCredits(leftCents)}</Fact>
        )}
      </Facts>
      {payWith === 'credits' && leftCents < 0 && !refusal && (
        <Notice tone="accent">
          You are {creditsInWords(-leftCents)} short. <Link to="/wallet">Ask for a top-up</Link>
        </Notice>
      )}
    </>
  );
}

function terms(event: EventDetails, flight = 0): string {
  if (isInPerson(event)) {
    return isInPlay(event)
      ? 'It is played in person, and you are given a seat at once. Enter only if you are there.'
      : 'It is played in person. You can unregister until the seats are drawn.';
  }
  if (isInPlay(event) && event.days?.[flight - 1]?.state !== 'coming')
    return 'You are seated at once, and cannot unregister.';
  if (event.type === 'SNG' && event.entries + 1 === event.maxPlayers) {
    return 'This is the last seat, so play starts at once.';
  }
  return costOf(event) === 0
    ? 'You can unregister until the start.'
    : 'You can unregister until the start, and get back what you paid.';
}
