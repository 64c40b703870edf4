import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { FinalChoice } from '../../../db/seasons/final';
import type { Season } from '../../../db/seasons/season';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { LocalTime } from '../../ui/time/LocalTime';
import { FinalField } from './FinalField';

interface Props {
  season: Season;
  /** Null unless the final has been cancelled. */
  finals: FinalChoice[] | null;
}

export function ClosedPanel({ season: { closedAt, final }, finals }: Props): ReactElement {
  return (
    <Panel title="Archived">
      <div className="stack">
        <p>
          The season was closed on {closedAt !== null && <LocalTime at={closedAt} format="date" />},
          and its standings can no longer change.
        </p>
        {final && (
          <p>
            Its final is <Link to={`/admin/tournaments/${final.id}`}>{final.name}</Link>.
          </p>
        )}
        {finals && (
          <>
            <Notice tone="accent">
              The final was cancelled, so its tickets went back to the club. Schedule another
              tournament and name it here, and the same players get new ones.
            </Notice>
            <ConfirmDialog
              intent="replace-final"
              variant="primary"
              label="Name a new final"
              title="Name a new final"
              confirmLabel="Give out the tickets"
            >
              <FinalField finals={finals}>
                <option value="">Choose a tournament</option>
              </FinalField>
            </ConfirmDialog>
          </>
        )}
      </div>
    </Panel>
  );
}
