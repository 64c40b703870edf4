import { useState, type ReactElement } from 'react';
import type { ListedGuest } from '../../db/guests/guests';
import { MemberPicker } from '../members/MemberPicker';
import { plural } from '../ui/format/numbers';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { TextField } from '../ui/forms/Fields';
import layout from '../ui/layout/admin.module.css';
import { PlayerName } from '../ui/PlayerName';

export function GuestList({ guests }: { guests: ListedGuest[] }): ReactElement {
  return (
    <ul className={layout.items}>
      {guests.map((guest) => (
        <li key={guest.id}>
          <div>
            <PlayerName player={{ playerId: guest.id, name: guest.name, bot: false }} link />
            <p className="muted small">
              {plural(guest.events, 'event')}
              {guest.namesake && '. A member now has this name'}
            </p>
          </div>
          <div className="row">
            <ConfirmDialog
              intent="rename"
              variant="quiet"
              label="Rename"
              title={`Rename ${guest.name}`}
              confirmLabel="Rename"
            >
              <input type="hidden" name="guestId" value={guest.id} />
              <TextField name="name" label="Name" defaultValue={guest.name} autoComplete="off" />
            </ConfirmDialog>
            <ConfirmDialog
              intent="give"
              label="Give to a member"
              title={`Whose are the results of ${guest.name}?`}
              confirmLabel="Give the results"
            >
              <GiftFields guest={guest} />
            </ConfirmDialog>
          </div>
        </li>
      ))}
    </ul>
  );
}

function GiftFields({ guest }: { guest: ListedGuest }): ReactElement {
  const [chosen, setChosen] = useState(guest.namesake ? [guest.namesake] : []);
  return (
    <>
      <input type="hidden" name="guestId" value={guest.id} />
      <MemberPicker name="memberId" searchName="search" chosen={chosen} onChange={setChosen} />
      <p className="muted small">
        The member takes the guest’s places, knockouts, points and tickets, and open seasons are
        scored again. No credits move. This cannot be undone.
      </p>
    </>
  );
}
