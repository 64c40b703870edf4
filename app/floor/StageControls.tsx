import type { ReactElement } from 'react';
import { stageInWords } from '../../engine/event/format';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { TextField } from '../ui/forms/Fields';
import { LocalTime } from '../ui/time/LocalTime';
import { useClubTimeHint } from '../ui/time/use-club-time-hint';
import { ActDialog } from './ActDialog';

/** When the next round, flight or final day starts. */
export function StageControls(props: {
  tournamentId: string;
  summary: Summary;
}): ReactElement | null {
  const { tournamentId, summary } = props;
  const clubTime = useClubTimeHint();
  const next = summary.stage?.next;
  if (!next) return null;
  const name = stageInWords(next);
  return (
    <>
      <ActDialog
        tournamentId={tournamentId}
        intent="set-next-start"
        label={`Time of ${name}`}
        title={`When does ${name} start?`}
        confirmLabel="Set the time"
      >
        <p>
          {next.startsAt === null ? (
            'It now follows the usual break.'
          ) : (
            <>
              It is now set for <LocalTime at={next.startsAt} inClubTime />.
            </>
          )}
          {next.stage === 'flight' &&
            ' If it passes the day after it, all later days move by as much.'}
          {!next.waiting && ' It never starts before the one in play has ended.'}
        </p>
        <TextField type="datetime-local" name="startsAt" label="Start" hint={clubTime} />
      </ActDialog>
      {next.waiting && (
        <ActDialog
          tournamentId={tournamentId}
          intent="set-next-start"
          label={`Start ${name} now`}
          title={`Start ${name} now?`}
          confirmLabel="Start it"
        >
          <p>
            Cards are dealt {summary.pause ? 'when you resume play, which is paused' : 'at once'},
            also to those who are not there.
            {next.stage === 'flight' && ' If it has too few players, it is cancelled and refunded.'}
          </p>
        </ActDialog>
      )}
    </>
  );
}
