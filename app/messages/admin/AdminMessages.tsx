import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ReachNotice } from '../../settings/ReachNotice';
import { usePolling } from '../../shell/reload/use-polling';
import { useFrame } from '../../shell/use-frame';
import { OneTap } from '../../ui/forms/OneTap';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { Deliveries } from './Deliveries';
import { DestinationPanel } from './DestinationPanel';
import type { MessagesPage } from './load.server';
import { NewDestination } from './NewDestination';

const REFRESH_MS = 2000;

export function AdminMessages(page: MessagesPage): ReactElement {
  const { destinations, origin, push } = page;
  const overTls = useFrame().origin.startsWith('https://');
  usePolling(REFRESH_MS);
  return (
    <>
      <PageHeader title="Messages">
        What the room sends to group chats, programs, phones and mailboxes. Members choose their
        own.
      </PageHeader>
      {origin === null ? (
        <Notice>
          Posts have no links until you <Link to="/admin/club">set the club’s address</Link>.
        </Notice>
      ) : (
        <ReachNotice />
      )}
      <div className="columns" style={{ '--column': '340px' }}>
        <div className="stack">
          {destinations.map((destination) => (
            <DestinationPanel key={destination.id} {...destination} />
          ))}
          <NewDestination />
        </div>
        <div className="stack">
          <Panel title="Push notifications">
            <p className="muted">
              {overTls
                ? 'Each member switches them on for their own devices. There is nothing to set up.'
                : 'Browsers take them only from an https:// address, which this room does not have.'}
            </p>
            <Deliveries of="push" rows={push} />
          </Panel>
          <EmailPanel {...page} />
        </div>
      </div>
    </>
  );
}

function EmailPanel({ mailFrom, readsAccounts, email }: MessagesPage): ReactElement {
  if (mailFrom === null) {
    return (
      <Panel title="Email">
        <p className="muted">
          The room sends no reminders by email. Whoever runs it can name a mail server in{' '}
          <code>SHUFFLEUP_SMTP_URL</code>.
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="Email">
      <p className="muted">It comes from {mailFrom}.</p>
      {readsAccounts ? (
        <div className="row">
          <OneTap intent="test-email">Send me a test</OneTap>
        </div>
      ) : (
        <Notice tone="accent">
          None is sent, because the room’s database role may not read members’ addresses in{' '}
          <code>auth.users</code>.
        </Notice>
      )}
      <Deliveries of="email" rows={email} />
    </Panel>
  );
}
