import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Problem } from '../../../../db/audit/audit';
import { ActionForm, SubmitButton } from '../../../ui/ActionForm';
import { Notice } from '../../../ui/Notice';
import { Panel } from '../../../ui/Panel';
import layout from '../Layout.module.css';

export function AuditPanel(): ReactElement {
  const fetcher = useFetcher<{ problems: Problem[] }>();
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
