import type { ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import { Notice } from '../../ui/Notice';

/** On every admin page of a restored room, until an admin has answered it. */
export function HoldNotice(): ReactElement {
  return (
    <Notice
      tone="accent"
      action={
        <ConfirmDialog
          label="Allow messages"
          title="Let this room send messages?"
          confirmLabel="Start sending"
          intent="resume"
          action="/admin/messages"
        >
          <p>
            It will write to the club’s members, chats and webhooks. Allow that only if this is now
            the real room, and the one that the backup came from has stopped.
          </p>
        </ConfirmDialog>
      }
    >
      This room was restored from a backup, so it sends no reminders or posts.
    </Notice>
  );
}
