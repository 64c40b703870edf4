import { useState, type ReactElement } from 'react';
import { withNext } from '../http/access/next-page';
import { reachOf } from '../settings/address';
import { ReachNotice } from '../settings/ReachNotice';
import { useFrame } from '../shell/use-frame';
import { CopyText } from '../ui/CopyText';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { SelectField } from '../ui/forms/Fields';
import { OneTap } from '../ui/forms/OneTap';
import { Panel } from '../ui/layout/Panel';
import styles from '../ui/layout/sharing.module.css';
import { QrCode } from '../ui/art/QrCode';

export interface Invite {
  path: string | null;
  /** Those that a newcomer could still enter. */
  events: { id: string; name: string }[];
}

export function InvitePanel({ path, events }: Invite): ReactElement {
  const { origin } = useFrame();
  const [eventId, setEventId] = useState('');
  if (!path) {
    return (
      <Panel title="Invite link">
        <div className="stack">
          <p className="muted">
            One link for your group chat. Whoever has it joins without waiting for approval.
          </p>
          <OneTap intent="make" variant="primary">
            Make the invite link
          </OneTap>
        </div>
      </Panel>
    );
  }

  const url = origin + (eventId ? withNext(path, `/tournaments/${eventId}`) : path);
  return (
    <Panel title="Invite link">
      <div className={styles.withQr}>
        <div className="stack">
          <ReachNotice />
          <SelectField
            name="event"
            label="Lands on"
            value={eventId}
            onChange={(event) => setEventId(event.target.value)}
          >
            <option value="">The lobby</option>
            {events.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <CopyText label="Link to share" text={url} />
          <div className="row">
            <ConfirmDialog
              label="Replace"
              title="Replace the invite link?"
              confirmLabel="Replace it"
              intent="make"
            >
              <p>Every copy of the old link stops working. Those who have joined stay members.</p>
            </ConfirmDialog>
            <ConfirmDialog
              variant="danger"
              label="Revoke"
              title="Revoke the invite link?"
              confirmLabel="Revoke it"
              intent="revoke"
            >
              <p>Every copy of it stops working. Those who have joined stay members.</p>
            </ConfirmDialog>
          </div>
        </div>
        {reachOf(origin) !== 'computer' && <QrCode text={url} />}
      </div>
    </Panel>
  );
}
