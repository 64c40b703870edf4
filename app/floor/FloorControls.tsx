import { useState, type ReactElement } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import { parseCredits } from '../../engine/credits';
import { isInPerson } from '../../engine/event/format';
import { paidIntoPool, prizePool } from '../../engine/prizes/plan';
import { OpenFlightField } from '../entries/FlightField';
import { BotFields } from '../practice/BotFields';
import { ButtonLink } from '../ui/Button';
import { formatCredits, formatPrice, plural } from '../ui/format/numbers';
import { TextField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';
import { useClubTimeHint } from '../ui/time/use-club-time-hint';
import { ActDialog, RegisterMemberDialog } from './ActDialog';
import { ClockControls } from './ClockControls';
import styles from './Floor.module.css';
import type { FloorPage } from './load-floor.server';
import { StageControls } from './StageControls';

const WHOLE = { inputMode: 'numeric', autoComplete: 'off' } as const;

export function FloorControls(page: FloorPage): ReactElement {
  const { event, summary, blinds } = page;
  const tournamentId = event.id;
  return (
    <Panel title="Run the event">
      <div className={styles.controls}>
        {event.status === 'registering' && <StartControls event={event} />}
        {summary && <StageControls tournamentId={tournamentId} summary={summary} />}
        {summary && blinds && !isInPerson(event) && (
          <ClockControls tournamentId={tournamentId} summary={summary} blinds={blinds} />
        )}
        {event.registrationOpen && <EntryControls {...page} />}
        <ButtonLink variant="danger" to="cancel">
          Cancel the event
        </ButtonLink>
      </div>
    </Panel>
  );
}

function StartControls({ event }: { event: Listing }): ReactElement {
  const clubTime = useClubTimeHint();
  const timed = event.type !== 'SNG';
  return (
    <>
      {!isInPerson(event) && (
        <ActDialog
          tournamentId={event.id}
          intent="start-now"
          variant="primary"
          label="Start now"
          title="Start now?"
          confirmLabel="Start it"
        >
          <p>
            Cards are dealt to {event.days ? 'the first flight' : plural(event.entries, 'player')}{' '}
            at once, and nobody can unregister
            {event.days && ' from it'} after that.{' '}
          </p>{' '}
        </ActDialog>
      )}
      {timed && (
        <>
          <ActDialog
            tournamentId={event.id}
            intent="delay"
            label="Delay"
            title="Delay the start"
            confirmLabel="Delay it"
          >
            <TextField name="minutes" label="Minutes" defaultValue={10} {...WHOLE} />
          </ActDialog>
          <ActDialog
            tournamentId={event.id}
            intent="move"
            label="Move the start"
            title="Move the start"
            confirmLabel="Move it"
          >
            <TextField type="datetime-local" name="startsAt" label="New start" hint={clubTime} />
          </ActDialog>
        </>
      )}
    </>
  );
}

function EntryControls({ event, houseLeftCents }: FloorPage): ReactElement {
  const cap = houseLeftCents !== null && (
    <p className="muted small">
      You may commit {formatCredits(houseLeftCents)} more of the house’s money just now.
    </p>
  );
  return (
    <>
      <RegisterMemberDialog
        tournamentId={event.id}
        late={event.status !== 'registering' && !event.days}
        days={event.days}
      />
      {!isInPerson(event) && (
        <ActDialog
          tournamentId={event.id}
          intent="add-bots"
          label="Add bots"
          title="Add house bots"
          confirmLabel="Add them"
        >
          <OpenFlightField days={event.days} />
          <TextField
            name="count"
            label="Number of bots"
            hint={`The house pays their entries (${formatPrice(event.buyInCents, event.feeCents).toLowerCase()}) and keeps what they win.`}
            {...WHOLE}
          />
          <BotFields /> {cap}{' '}
        </ActDialog>
      )}
      {!event.recordedOnly && (
        <ActDialog
          tournamentId={event.id}
          intent="raise-guarantee"
          label="Raise guarantee"
          title="Raise the guarantee"
          confirmLabel="Raise it"
        >
          <GuaranteeField event={event} /> {cap}{' '}
        </ActDialog>
      )}
    </>
  );
}

function GuaranteeField({ event }: { event: Listing }): ReactElement {
  const [text, setText] = useState('');
  const typed = parseCredits(text);
  const { entries, purchasedCents } = event;
  const paidCents = paidIntoPool(event, entries, purchasedCents);
  const poolCents =
    typed.ok &&
    typed.cents > event.guaranteeCents &&
    prizePool({ ...event, guaranteeCents: typed.cents }, entries, purchasedCents);
  return (
    <>
      <TextField
        name="guarantee"
        label="New guarantee"
        inputMode="decimal"
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
        hint={`It is ${formatCredits(event.guaranteeCents)} now, and players have paid ${formatCredits(paidCents)} into the pool. It cannot be lowered while anybody is registered.`}
      />
      <p role="status">
        {poolCents !== false &&
          `With the entries so far, the house adds ${formatCredits(poolCents - paidCents)}.`}
      </p>
    </>
  );
}
