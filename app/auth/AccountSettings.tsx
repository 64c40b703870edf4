import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';
import { creditsInWords } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { EmailField, NameField, NewPasswordField, PasswordField } from './AuthFields';

const SAVED: Record<string, string> = {
  name: 'Your name is changed.',
  password: 'Your password is changed, and your other devices are signed out.',
};

export function AccountSettings({ name }: { name: string }): ReactElement {
  const [query] = useSearchParams();
  const saved = Object.entries(SAVED).find(([what]) => what === query.get('saved'))?.[1];
  return (
    <>
      <PageHeader title="Account settings" />
      {saved && <Notice tone="good">{saved}</Notice>}
      <div className="columns" style={{ '--column': '340px' }}>
        <div className="stack">
          <Panel title="Your name">
            <ActionForm intent="name">
              <NameField defaultValue={name} />
              <div>
                <SubmitButton variant="secondary">Change name</SubmitButton>
              </div>
            </ActionForm>
          </Panel>
          <PasswordPanel key={saved} />
        </div>
        <div className="stack">
          <Panel title="Devices">
            <p className="muted">
              Left signed in somewhere? This signs out every device, this one too, and revokes your
              API tokens.
            </p>
            <ActionForm intent="devices">
              <div>
                <SubmitButton variant="secondary">Sign out everywhere</SubmitButton>
              </div>
            </ActionForm>
          </Panel>
          <Panel title="API tokens">
            <p className="muted">For scripts and bots of your own that use the room as you.</p>
            <div>
              <ButtonLink to="/account/tokens">Manage tokens</ButtonLink>
            </div>
          </Panel>
          <DeletePanel />
        </div>
      </div>
    </>
  );
}

function PasswordPanel(): ReactElement {
  return (
    <Panel title="Your password">
      <ActionForm intent="password">
        <EmailField />
        <PasswordField label="Current password" />
        <NewPasswordField name="newPassword" label="New password" />
        <div>
          <SubmitButton variant="secondary">Change password</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}

function DeletePanel(): ReactElement {
  const { balanceCents } = useFrame();
  return (
    <Panel title="Leave the club">
      <p className="muted">
        Your email address and password are erased, and your name comes off the standings. The feeds
        and hands of tournaments that you played keep the name that you played under.
      </p>
      <div>
        <ConfirmDialog
          label="Delete my account"
          title="Delete your account?"
          confirmLabel="Delete for good"
          intent="delete"
          variant="danger"
        >
          <p>
            This cannot be undone. You are unregistered from coming tournaments, and your{' '}
            {creditsInWords(balanceCents)} and any tickets go back to the club.
          </p>
          <EmailField />
          <PasswordField />
        </ConfirmDialog>
      </div>
    </Panel>
  );
}
