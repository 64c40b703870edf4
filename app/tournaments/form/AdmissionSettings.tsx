import { useState, type ReactElement } from 'react';
import type { NamedMember } from '../../../db/members/search';
import { MemberPicker } from '../../members/MemberPicker';
import { plural } from '../../ui/format/numbers';
import { useEventForm } from './form-context';
import { MoreSettings, TextSetting, TickSetting } from './Setting';

export function AdmissionSettings(): ReactElement {
  const { values, hasPassword, guests: initial } = useEventForm();
  const [guests, setGuests] = useState<NamedMember[]>(initial);
  const limits = [
    values.locked && 'password',
    values.ticketsOnly && 'tickets only',
    values.guestsOnly && plural(guests.length, 'named member'),
    values.tokenPlay && 'play by token allowed',
  ];
  return (
    <MoreSettings title="Who may enter" gist={limits.filter(Boolean).join(', ') || 'every member'}>
      <TickSetting name="locked" label="Ask for a password" />
      {values.locked && (
        <TextSetting
          name="password"
          label="Event password"
          autoCapitalize="off"
          hint={
            hasPassword
              ? 'Leave this empty to keep the present one.'
              : 'Note it down: it cannot be shown again.'
          }
        />
      )}
      <TickSetting name="ticketsOnly" label="Take tickets only, no credits" />
      <TickSetting name="guestsOnly" label="Let in named members only" />
      {values.guestsOnly && (
        <MemberPicker
          several
          name="guestIds[]"
          searchName="guestSearch"
          chosen={guests}
          onChange={setGuests}
        />
      )}
      {values.format !== 'in_person' && (
        <TickSetting
          name="tokenPlay"
          label="Allow play by API token"
          hint="Members may enter programs of their own, which are marked “API” at the table."
        />
      )}
    </MoreSettings>
  );
}
