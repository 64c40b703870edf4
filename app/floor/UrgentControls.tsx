import type { ReactElement } from 'react';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { TextField } from '../ui/forms/Fields';
import { ActDialog, PauseButton } from './ActDialog';
import styles from './Floor.module.css';

interface Props {
  tournamentId: string;
  /** Null when there is no play to pause. */
  summary: Pick<Summary, 'pause'> | null;
}

/** What a director needs at once, and so must be on a phone's first screen. */
export function UrgentControls({ tournamentId, summary }: Props): ReactElement {
  return (
    <div className={styles.urgent}>
      {summary && <PauseButton tournamentId={tournamentId} summary={summary} wide />}
      <ActDialog
        tournamentId={tournamentId}
        intent="announce"
        label="Announce"
        title="Tell everybody"
        confirmLabel="Send"
      >
        <TextField name="text" label="Announcement" autoComplete="off" />
      </ActDialog>
    </div>
  );
}
