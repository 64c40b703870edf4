import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Member } from '../../db/members/member';
import { ReachNotice } from '../settings/ReachNotice';
import { useFrame } from '../shell/use-frame';
import { Avatar } from '../ui/Avatar';
import { CopyText } from '../ui/CopyText';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { SelectField, TextField } from '../ui/forms/Fields';
import { OneTap } from '../ui/forms/OneTap';
import { Panel } from '../ui/layout/Panel';

export function AccountPanel({
  member,
  hasAvatar,
}: {
  member: Member;
  hasAvatar: boolean;
}): ReactElement {
  const { name, role, status, muted } = member;
  return (
    <Panel title="Account">
      <div className="stack">
        <div className="row">
          {status === 'pending' ? (
            <OneTap intent="approve" variant="primary">
              Approve
            </OneTap>
          ) : (
            <ConfirmDialog
              label="Change role"
              title={`The role of ${name}`}
              confirmLabel="Change it"
              intent="set-role"
            >
              <SelectField
                name="role"
                label="Role"
                defaultValue={role}
                hint="A director runs tournaments. An admin also looks after members, credits and the books."
              >
                <option value="member">Member</option>
                <option value="director">Director</option>
                <option value="admin">Admin</option>
              </SelectField>
            </ConfirmDialog>
          )}
          <ConfirmDialog
            label="Rename"
            title={`Rename ${name}`}
            confirmLabel="Rename them"
            intent="rename"
          >
            <TextField name="name" label="Name" defaultValue={name} />
          </ConfirmDialog>
          <OneTap intent={muted ? 'unmute' : 'mute'}>{muted ? 'Unmute' : 'Mute in chat'}</OneTap>
          {hasAvatar && (
            <ConfirmDialog
              label="Remove avatar"
              title={`Remove the avatar of ${name}?`}
              confirmLabel="Remove it"
              intent="remove-avatar"
            >
              <Avatar player={{ playerId: member.id, name }} size={96} />
              <p>They get back the face that they began with, and can choose again.</p>
            </ConfirmDialog>
          )}
          {status === 'suspended' && <OneTap intent="reinstate">Lift the suspension</OneTap>}
          {status === 'active' && (
            <ConfirmDialog
              variant="danger"
              label="Suspend"
              title={`Suspend ${name}?`}
              confirmLabel="Suspend them"
              intent="suspend"
            >
              <p>
                They are signed out at once and cannot sign in. They keep their credits and their
                entries, and sit out at any table.
              </p>
            </ConfirmDialog>
          )}
        </div>
        <ResetLink key={member.id} name={name} />
      </div>
    </Panel>
  );
}

function ResetLink({ name }: { name: string }): ReactElement {
  const fetcher = useFetcher<{ resetPath?: string }>();
  const { origin } = useFrame();
  const path = fetcher.data?.resetPath;
  return path ? (
    <>
      <ReachNotice />
      <CopyText label="Password reset link" text={origin + path} />
      <p className="muted small">Send it to {name} alone. It works once, within two days.</p>
    </>
  ) : (
    <ActionForm fetcher={fetcher} intent="reset-link" className="row">
      <SubmitButton variant="secondary">Make a password reset link</SubmitButton>
    </ActionForm>
  );
}
