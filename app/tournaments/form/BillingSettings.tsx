import type { ReactElement } from 'react';
import { useEventForm } from './form-context';
import { isSet, LinesSetting, MoreSettings, TextSetting, TickSetting } from './Setting';

/** How the event presents itself to players. None of it changes the play or the prizes. */
export function BillingSettings(): ReactElement {
  const { values } = useEventForm();
  const timed = values.type !== 'SNG';
  const gist = [
    values.description?.trim() ? 'Described' : 'No description',
    values.featured && 'featured',
    timed && isSet(values.expectedEntries) && `${values.expectedEntries ?? ''} expected`,
  ];
  return (
    <MoreSettings title="In the lobby" gist={gist.filter(Boolean).join(', ')}>
      <LinesSetting name="description" label="Description" hint="Plain text, for its page." />
      <TickSetting name="featured" label="Feature it" hint="It gets a banner above the schedule." />
      {timed && (
        <TextSetting
          name="expectedEntries"
          label="Expected field"
          inputMode="numeric"
          placeholder="As in recent events"
          hint="Until the start, its page shows what this many would play for, marked as an estimate."
        />
      )}
    </MoreSettings>
  );
}
