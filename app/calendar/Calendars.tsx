import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { withNext } from '../http/access/next-page';
import { useFrame } from '../shell/use-frame';
import { buttonClass } from '../ui/Button';
import { CopyText } from '../ui/CopyText';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { OneTap } from '../ui/forms/OneTap';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

export function Calendars({ token }: { token: string | null }): ReactElement {
  const { viewer, club } = useFrame();
  const own = token && `/calendar/${token}`;
  const clubPath = club.membersOnly ? own && `${own}/club.ics` : '/calendar.ics';
  return (
    <>
      <PageHeader title="Calendar" back={{ to: '/', label: 'Lobby' }}>
        Subscribe once, and new events, moves and cancellations follow by themselves. Some apps take
        up to a day to look again.
      </PageHeader>
      <div className="columns" style={{ '--column': '340px' }}>
        <Panel title="My events">
          <p className="muted">
            Those that you are registered for, or waiting for. The link is yours alone.
          </p>
          {own ? (
            <Subscription label="Link to my events" path={`${own}/mine.ics`} isPrivate />
          ) : viewer ? (
            <div className="row">
              <OneTap intent="renew">Make my private link</OneTap>
            </div>
          ) : (
            <Link to={withNext('/sign-in', '/calendar')}>Sign in for your own calendar</Link>
          )}
        </Panel>
        <Panel title="The club’s events">
          <p className="muted">
            Every tournament that has a start time.
            {club.membersOnly && ' Keep this link to yourself.'}
          </p>
          {clubPath ? (
            <Subscription label="Link to the club’s events" path={clubPath} />
          ) : (
            <p>The room is for members only, so this too needs your private link.</p>
          )}
        </Panel>
      </div>
    </>
  );
}

function Subscription(props: { label: string; path: string; isPrivate?: boolean }): ReactElement {
  const url = useFrame().origin + props.path;
  return (
    <>
      <CopyText label={props.label} text={url} />
      <div className="row">
        <a href={url.replace(/^https?:/, 'webcal:')} className={buttonClass({})}>
          Open in my calendar app
        </a>
        {props.isPrivate && (
          <ConfirmDialog
            label="Replace link"
            title="Replace your private link?"
            confirmLabel="Replace"
            intent="renew"
            variant="quiet"
          >
            <p>
              Anybody who has the link can read your calendars. The old one stops working, also in
              your own apps.
            </p>
          </ConfirmDialog>
        )}
      </div>
    </>
  );
}
