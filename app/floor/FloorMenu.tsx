import type { ReactElement } from 'react';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { ButtonLink } from '../ui/Button';
import { PauseButton, RegisterMemberDialog } from './ActDialog';

export interface FloorMenuProps {
  tournamentId: string;
  summary: Summary;
}

/** What staff who are playing need most, without leaving their seat. */
export function FloorMenu({ tournamentId, summary }: FloorMenuProps): ReactElement {
  return (
    <div className="stack" role="group" aria-label="Floor">
      <PauseButton wide tournamentId={tournamentId} summary={summary} />
      {summary.lateRegistrationRemainingMs !== null && (
        <RegisterMemberDialog wide late tournamentId={tournamentId} />
      )}
      <ButtonLink wide variant="quiet" to={`/admin/tournaments/${tournamentId}`} target="_blank">
        Open the floor in a new tab
      </ButtonLink>
    </div>
  );
}
