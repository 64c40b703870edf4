import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { AuditProblem } from '../../../db/audit/audit';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';

export function AuditPanel(): ReactElement {
  const fetcher = useFetcher<{ problems: AuditProblem[] }>();
  const problems = fetcher.state === 'submitting' ? undefined : fetcher.data?.problems;
  return (
    <Panel title="Audit">
      <ActionForm fetcher={fetcher}>
        <p className="muted">
          Counts every credit, ticket, chip, seat, place and prize again. Play goes on meanwhile.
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
        <div>
          <SubmitButton variant="secondary">Check the books</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}
