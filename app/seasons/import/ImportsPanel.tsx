import type { ReactElement } from 'react';
import type { ResultImport } from '../../../db/seasons/imports';
import { ButtonLink } from '../../ui/Button';
import { plural } from '../../ui/format/numbers';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { LocalTime } from '../../ui/time/LocalTime';
import { StandingsCheck } from '../manage/StandingsCheck';

export function ImportsPanel({ imports }: { imports: ResultImport[] }): ReactElement {
  return (
    <Panel
      title="Past results"
      flush={imports.length > 0}
      actions={<ButtonLink to="import">Import results</ButtonLink>}
    >
      {imports.length === 0 ? (
        <p className="muted small">
          Moving in mid-season? Bring in the nights so far from your spreadsheet.
        </p>
      ) : (
        <ul aria-label="Imports" className={layout.items}>
          {imports.map(({ id, at, nights, results }) => (
            <li key={id}>
              <div>
                <p>
                  {plural(results, 'result')} in {plural(nights, 'night')}
                </p>
                <p className="muted small">
                  Imported <LocalTime at={at} format="date-time" />
                </p>
              </div>
              <ConfirmDialog
                intent="take-back"
                variant="quiet"
                label="Take back"
                title={`Take back ${plural(nights, 'night')}?`}
                confirmLabel="Take them back"
              >
                <input type="hidden" name="importId" value={id} />
                <p>
                  Their points go, and so do guests who have no other result. You see the new
                  standings first.
                </p>
                <StandingsCheck scroll={false} />
              </ConfirmDialog>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
