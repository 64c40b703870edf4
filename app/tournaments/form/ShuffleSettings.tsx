import type { ReactElement } from 'react';
import { useEventForm } from './form-context';
import { MoreSettings, TickSetting } from './Setting';

export function ShuffleSettings(): ReactElement {
  const { checkableShuffle } = useEventForm().values;
  const gist = checkableShuffle ? 'checkable, folded cards public afterwards' : 'ordinary';
  return (
    <MoreSettings title="Shuffle" gist={gist}>
      <TickSetting
        name="checkableShuffle"
        label="Let players check the shuffle"
        hint={
          'Once the event has ended, anybody who can see it can confirm every deck, so all folded ' +
          'cards become public. This is fixed once somebody has registered.'
        }
      />
    </MoreSettings>
  );
}
