import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { AuditReport } from '../../../db/audit/audit';
import { formatCount, plural } from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { CheckboxField } from '../../ui/forms/Fields';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { LocalTime } from '../../ui/time/LocalTime';

export interface DatedReport extends AuditReport {
  /** When the audit began, in milliseconds since 1970. It saw nothing later. */
  checkedAt: number;
}

export function AuditPanel(): ReactElement {
  const fetcher = useFetcher<DatedReport>();
  const report = fetcher.state === 'submitting' ? undefined : fetcher.data;
  const problems = report?.problems;
  return (
    <Panel title="Audit">
      <ActionForm fetcher={fetcher}>
        <p className="muted">
          Counts credits, tickets, chips, seats, places and prizes again, wherever they have changed
          since the books last added up. Play goes on meanwhile.
        </p>
        {problems?.length === 0 && <Notice tone="good">Everything adds up.</Notice>}
        {problems && problems.length > 0 && (
          <Notice tone="danger">
            <ul className={layout.list}>
              {problems.map(({ message }, index) => (
                <li key={index}>{message}</li>
              ))}
            </ul>
          </Notice>
        )}
        {report?.checked && (
          <p className="muted">
            Checked on <LocalTime at={report.checkedAt} />: {extentOf(report.checked)}
          </p>
        )}
        <CheckboxField name="all" label="Also count what has not changed" />
        <div>
          <SubmitButton variant="secondary">Check the books</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}

function extentOf({ all, events, ofEvents }: AuditReport['checked']): string {
  return all
    ? 'the whole history.'
    : `every wallet and ${formatCount(events)} of ${plural(ofEvents, 'event')}. Whatever was left out passed before and had not changed.`;
}
