import { useState, type ReactElement } from 'react';
import { durationMs, levelAt } from '../../engine/structures/structure';
import { MAX_LEVEL } from '../../engine/tournament/floor/commands';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { formatBlinds } from '../ui/format/numbers';
import { formatDuration } from '../ui/format/time';
import { typedWhole } from '../ui/format/typed-number';
import { TextField } from '../ui/forms/Fields';
import { Notice } from '../ui/Notice';
import { ActDialog } from './ActDialog';
import type { FloorPage } from './load-floor.server';

interface Props {
  tournamentId: string;
  summary: Summary;
  blinds: NonNullable<FloorPage['blinds']>;
}

export function ClockControls(props: Props): ReactElement | null {
  const { tournamentId, summary } = props;
  const lateMs = summary.lateRegistrationRemainingMs;
  // Between flights there is no clock to set.
  if (summary.tables === 0) return null;
  return (
    <>
      {summary.break && !summary.stage?.next?.waiting && <BreakControls {...props} />}
      <ActDialog
        tournamentId={tournamentId}
        intent="set-level"
        label="Level and time"
        title="Change the level or its time"
        confirmLabel="Set the clock"
      >
        <LevelFields {...props} />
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
            inputMode="numeric"
            autoComplete="off"
          />
        </ActDialog>
      )}
    </>
  );
}

function BreakControls({ tournamentId, summary }: Props): ReactElement {
  const addOn = summary.sale?.phase === 'add-on' && (
    <p>Rebuys and the add-on close when the break ends.</p>
  );
  return (
    <>
      <ActDialog
        tournamentId={tournamentId}
        intent="set-break"
        label="Break time"
        title="Change the break’s time"
        confirmLabel="Set the break"
      >
        <TextField
          name="minutes"
          label="Time left in the break"
          hint="Such as 2, or 1:30."
          autoComplete="off"
        />
        {addOn}
      </ActDialog>
      <ActDialog
        tournamentId={tournamentId}
        intent="set-break"
        label="End the break"
        title="End the break now?"
        confirmLabel="End it"
      >
        <input type="hidden" name="minutes" value="0" />
        <p>Play goes on at {formatBlinds(summary.level)}, also for those who are not back yet.</p>
        {addOn}
      </ActDialog>
    </>
  );
}

function LevelFields({ summary, blinds }: Props): ReactElement {
  // Until a level is typed, it follows the clock.
  const [typed, setText] = useState<string | null>(null);
  const text = typed ?? String(summary.level.level);
  const number = typedWhole(text) ?? 0;
  const level =
    number === summary.level.level
      ? summary.level
      : number >= 1 && number <= MAX_LEVEL && levelAt(blinds.structure, number, blinds.chipsInPlay);
  return (
    <>
      {summary.break && (
        <Notice>This sets the level that follows the break, and leaves the break as it is.</Notice>
      )}
      <TextField
        name="level"
        label="Level"
        hint={level && `Blinds of ${formatBlinds(level)}, from the next hand.`}
        value={text}
        onChange={({ target }) => setText(target.value)}
        inputMode="numeric"
        autoComplete="off"
      />
      <TextField
        name="minutes"
        label={summary.break ? 'Length of that level' : 'Time left'}
        hint="In minutes, such as 5 or 7:30."
        placeholder={level ? `All of its ${formatDuration(durationMs(level))}` : ''}
        autoComplete="off"
      />
    </>
  );
}
