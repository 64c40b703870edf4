import type { ReactElement } from 'react';
import type { ListedMember } from '../../db/members/directory';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { OneTap } from '../ui/forms/OneTap';
import layout from '../ui/layout/admin.module.css';
import { Panel } from '../ui/layout/Panel';
import { LocalTime } from '../ui/time/LocalTime';

export function SignUps({ waiting }: { waiting: ListedMember[] }): ReactElement | null {
  if (waiting.length === 0) return null;
  return (
    <Panel flush title="Waiting to join">
      <ul className={layout.items}>
        {waiting.map(({ id, name, joinedAt }) => (
          <li key={id}>
            <div>
              <bdi className={layout.name}>{name}</bdi>
              <p className="muted small">
                Signed up <LocalTime at={joinedAt} />
              </p>
            </div>
            <div className="row">
              <ConfirmDialog
                variant="quiet"
                label="Decline"
                title={`Decline ${name}?`}
                confirmLabel="Decline them"
                intent="decline"
                action={`/admin/members/${id}`}
              >
                <p>Their account is deleted, and the name becomes free.</p>
              </ConfirmDialog>
              <OneTap intent="approve" action={`/admin/members/${id}`} variant="primary">
                Approve
              </OneTap>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
