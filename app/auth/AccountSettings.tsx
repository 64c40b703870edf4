import { Link, useLocation, useNavigation, useSearchParams } from '@remix-run/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useFrame } from '../shell/use-frame';
import { Avatar } from '../ui/Avatar';
import { ButtonLink } from '../ui/Button';
import { creditsInWords } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { TextField } from '../ui/forms/Fields';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { EmailField, NameField, NewPasswordField, PasswordField } from './AuthFields';
import { useEmailedLink } from './email/use-emailed-link';

const SAVED: Record<string, string> = {
  name: 'Your name is changed.',
  email: 'Your email address is changed. Sign in with the new one from now on.',
  'email-sent':
    'Check your email. Your address changes once you open the link sent to the new one, and any sent to the old.',
  password: 'Your password is changed, and your other devices are signed out.',
};

export interface OwnAccount {
  name: string;
  /** Null where the room may not read it from Auth. The forms then ask for it. */
  email: string | null;
}

export function AccountSettings({ name, email }: OwnAccount): ReactElement {
  const [query] = useSearchParams();
  const isSending = useNavigation().formData !== undefined;
  const saved = Object.entries(SAVED).find(([what]) => what === query.get('saved'))?.[1];
  const link = useEmailedLink();
  const { viewer } = useFrame();
  return (
    <>
      <PageHeader title="Account settings" />
      {saved && !isSending && <Notice tone="good">{saved}</Notice>}
      {link?.spent && !saved && <Notice>That emailed link has been used, or has run out.</Notice>}
      <div className="columns" style={{ '--column': '340px' }}>
        <div className="stack">
          <Panel title="Your avatar">
            <div className="row">
              <Avatar player={{ playerId: viewer?.id, name }} size={56} />
              <ButtonLink to="/account/avatar">Change avatar</ButtonLink>
            </div>
          </Panel>
          <ChangePanel title="Your name" intent="name" label="Change name">
            <NameField defaultValue={name} />
          </ChangePanel>
          <ChangePanel title="Your email address" intent="email" label="Change address">
            {email && (
              <p style={{ overflowWrap: 'anywhere' }}>
                You sign in with <b>{email}</b>. Nobody else sees it.
              </p>
            )}
            <OwnEmail email={email} />
            <TextField
              name="newEmail"
              label="New email"
              type="email"
              autoComplete="email"
              required
            />
            <PasswordField />
          </ChangePanel>
          <ChangePanel title="Your password" intent="password" label="Change password">
            <p className="muted">
              You also need it to change your address or leave the club. If you have none, or forgot
              it, <Link to="/forgot-password?next=/account">choose a new one</Link>.
            </p>
            <OwnEmail email={email} />
            <PasswordField label="Current password" />
            <NewPasswordField name="newPassword" label="New password" />
          </ChangePanel>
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
          <DeletePanel email={email} />
        </div>
      </div>
    </>
  );
}

interface ChangeProps {
  title: string;
  intent: string;
  label: string;
  children: ReactNode;
}

/** It posts to the bare address, so that the news of an earlier change goes. Success empties it. */
function ChangePanel({ title, intent, label, children }: ChangeProps): ReactElement {
  const { key, search } = useLocation();
  const [savedAt, setSavedAt] = useState(key);
  if (search.startsWith(`?saved=${intent}`) && savedAt !== key) setSavedAt(key);
  return (
    <Panel title={title}>
      <ActionForm key={savedAt} intent={intent} action="/account">
        {children}
        <div>
          <SubmitButton variant="secondary">{label}</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}

function OwnEmail({ email }: Pick<OwnAccount, 'email'>): ReactElement {
  if (email === null) return <EmailField />;
  // A password manager ignores an input whose type is `hidden`.
  return <input hidden readOnly name="email" autoComplete="username" value={email} />;
}

function DeletePanel({ email }: Pick<OwnAccount, 'email'>): ReactElement {
  const { balanceCents } = useFrame();
  return (
    <Panel title="Leave the club">
      <p className="muted">
        Your email address, password, avatar, notes, chat and figures are erased, and so is what is
        kept for <Link to="/fair-play">fair play</Link>. Your results stay, but your name becomes
        “Former member” in standings, feeds and hand histories. Announcements and older backups keep
        what they say.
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
          <OwnEmail email={email} />
          <PasswordField />
        </ConfirmDialog>
      </div>
    </Panel>
  );
}
