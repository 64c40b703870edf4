import type { ReactElement } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { ButtonLink } from '../ui/Button';
import { formatCredits, formatPrice, plural } from '../ui/format/numbers';
import { formatDuration } from '../ui/format/time';
import { TextField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';
import { useClubTimeHint } from '../ui/time/use-club-time-hint';
import { ActDialog, PauseButton, RegisterMemberDialog } from './ActDialog';
import styles from './Floor.module.css';

interface Props {
  event: Listing;
  /** Null before the start. */
  summary: Summary | null;
}

const WHOLE = { inputMode: 'numeric', autoComplete: 'off' } as const;

export function FloorControls({ event, summary }: Props): ReactElement {
  const tournamentId = event.id;
  return (
    <Panel title="Run the event">
      <div className={styles.controls}>
        {event.status === 'registering' && <StartControls event={event} />}
        {summary && <ClockControls tournamentId={tournamentId} summary={summary} />}
        {event.registrationOpen && <EntryControls event={event} />}
        <ActDialog
          tournamentId={tournamentId}
          intent="announce"
          label="Announce"
          title="Tell everybody"
          confirmLabel="Send"
        >
          <TextField name="text" label="Announcement" autoComplete="off" />
        </ActDialog>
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
      <ActDialog
        tournamentId={event.id}
        intent="start-now"
        variant="primary"
        label="Start now"
        title="Start now?"
        confirmLabel="Start it"
      >
        <p>
          Cards are dealt to {plural(event.entries, 'player')} at once, and nobody can unregister
          after that.
        </p>
      </ActDialog>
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

function ClockControls(props: { tournamentId: string; summary: Summary }): ReactElement {
  const { tournamentId, summary } = props;
  const lateMs = summary.lateRegistrationRemainingMs;
  return (
    <>
      <PauseButton {...props} />
      <ActDialog
        tournamentId={tournamentId}
        intent="set-level"
        label="Level and time"
        title="Change the level or its time"
        confirmLabel="Set the clock"
      >
        <TextField
          name="level"
          label="Level"
          hint="New blinds apply from the next hand."
          defaultValue={summary.level.level}
          {...WHOLE}
        />
        <TextField
          name="minutes"
          label="Minutes left"
          placeholder="The whole level"
          inputMode="decimal"
        />
      </ActDialog>
      {lateMs !== null && (
        <ActDialog
          tournamentId={tournamentId}
          intent="extend"
          label="Extend late entry"
          title="Extend late registration"
          confirmLabel="Extend it"
        >
          <TextField
            name="minutes"
            label="Extra minutes"
            hint={`It closes after ${formatDuration(lateMs)} more of play.`}
            defaultValue={10}
            {...WHOLE}
          />
        </ActDialog>
      )}
    </>
  );
}

function EntryControls({ event }: { event: Listing }): ReactElement {
  return (
    <>
      <RegisterMemberDialog tournamentId={event.id} late={event.status !== 'registering'} />
      <ActDialog
        tournamentId={event.id}
        intent="add-bots"
        label="Add bots"
        title="Add house bots"
        confirmLabel="Add them"
      >
        <TextField
          name="count"
          label="Number of bots"
          hint={`The house pays their entries (${formatPrice(event.buyInCents, event.feeCents).toLowerCase()}) and keeps what they win.`}
          {...WHOLE}
        />
      </ActDialog>
      <ActDialog
        tournamentId={event.id}
        intent="raise-guarantee"
        label="Raise guarantee"
        title="Raise the guarantee"
        confirmLabel="Raise it"
      >
        <TextField
          name="guarantee"
          label="New guarantee"
          inputMode="decimal"
          autoComplete="off"
          hint={`It is ${formatCredits(event.guaranteeCents)} now, and the buy-ins come to ${formatCredits(event.buyInCents * event.entries)}. The house pays any difference, and it cannot be lowered again.`}
        />
      </ActDialog>
    </>
  );
}
