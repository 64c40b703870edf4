import type { ReactElement } from 'react';
import { useEventForm } from '../tournaments/form/form-context';
import { MoreSettings, TickSetting } from '../tournaments/form/Setting';
import { DELAY_WORDS } from './words';

export function BroadcastSettings(): ReactElement {
  const { streamable } = useEventForm().values;
  return (
    <MoreSettings title="Broadcast" gist={streamable ? `cards up, ${DELAY_WORDS} late` : 'none'}>
      <TickSetting
        name="streamable"
        label="Make this event streamable"
        hint={`Anybody who can see the event can watch one table with every card up, at least ${DELAY_WORDS} late. Players are told so. This is fixed once somebody has registered.`}
      />
    </MoreSettings>
  );
}
