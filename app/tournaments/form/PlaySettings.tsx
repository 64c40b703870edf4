import type { ReactElement } from 'react';
import { DEFAULTS } from '../../../engine/event/settings';
import layout from '../../ui/layout/admin.module.css';
import { useEventForm } from './form-context';
import { isSet, MoreSettings, TextSetting, TickSetting } from './Setting';

export function EntrySettings(): ReactElement | null {
  const { type, format, minPlayers, maxPlayers, lateRegMinutes, maxReEntries } =
    useEventForm().values;
  if (type === 'SNG') return null;
  const gist = [
    `${minPlayers || 2} ${maxPlayers ? `to ${maxPlayers}` : 'or more'} players`,
    isSet(lateRegMinutes) ? `${lateRegMinutes ?? ''} min late` : 'no late entry',
    isSet(maxReEntries) && 're-entry',
  ];
  const whole = { inputMode: 'numeric' } as const;
  return (
    <MoreSettings title="Field and late entry" gist={gist.filter(Boolean).join(', ')}>
      <div className={layout.fields}>
        <TextSetting
          name="minPlayers"
          label="Fewest players"
          hint={
            format === 'flights'
              ? 'A flight with fewer is refunded.'
              : format === 'in_person'
                ? 'Needed to draw the seats.'
                : 'With fewer it is refunded.'
          }
          {...whole}
        />
        <TextSetting name="maxPlayers" label="Most entries" placeholder="No limit" {...whole} />
        <TextSetting
          name="lateRegMinutes"
          label="Late registration"
          hint="In minutes of play."
          inputMode="decimal"
          placeholder="0"
        />
        <TextSetting
          name="maxReEntries"
          label="Re-entries"
          hint={format === 'flights' ? 'For each player, in each flight.' : 'For each player.'}
          placeholder="0"
          {...whole}
        />
      </div>
      {format !== 'in_person' && (
        <TickSetting
          name="removeNoShows"
          label="Refund those who have not appeared when registration closes"
        />
      )}
    </MoreSettings>
  );
}

export function ClockSettings(): ReactElement {
  const { actionSeconds, timeBankSeconds, hourlyBreaks } = useEventForm().values;
  const gist = [
    `${actionSeconds || DEFAULTS.actionSeconds} s to act`,
    `${timeBankSeconds || DEFAULTS.timeBankSeconds} s time bank`,
    hourlyBreaks && 'hourly breaks',
  ];
  return (
    <MoreSettings title="Clocks" gist={gist.filter(Boolean).join(', ')}>
      <div className={layout.fields}>
        <TextSetting
          name="actionSeconds"
          label="Time to act"
          hint="In seconds."
          inputMode="numeric"
        />
        <TextSetting
          name="timeBankSeconds"
          label="Time bank"
          hint="Seconds, refilled each level."
          inputMode="numeric"
        />
        <TextSetting
          name="disconnectSeconds"
          label="Time to reconnect"
          hint="Seconds, for the whole event."
          inputMode="numeric"
        />
      </div>
      <TickSetting name="hourlyBreaks" label="Take a break at five to each hour" />
    </MoreSettings>
  );
}

export function ChatSettings(): ReactElement {
  const { talkWhenOut } = useEventForm().values;
  return (
    <MoreSettings
      title="Chat"
      gist={talkWhenOut ? 'also from those who are out' : 'a table hears its own players'}
    >
      <TickSetting
        name="talkWhenOut"
        label="Let those who are out talk to the tables"
        hint="They can always talk in the chat of the whole event."
      />
    </MoreSettings>
  );
}
