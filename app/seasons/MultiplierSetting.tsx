import type { ReactElement } from 'react';
import { useEventForm } from '../tournaments/form/form-context';
import { MoreSettings, TextSetting } from '../tournaments/form/Setting';
import { typedFactor } from '../ui/format/typed-number';
import { multiplierWords } from './words';

/** A part of the form of an event or a template. */
export function MultiplierSetting(): ReactElement {
  const multiplier = typedFactor(useEventForm().values.pointsMultiplier ?? '') ?? 1;
  return (
    <MoreSettings
      title="Season points"
      gist={multiplier === 1 ? 'As usual' : multiplierWords(multiplier)}
    >
      <TextSetting
        name="pointsMultiplier"
        label="Points multiplier"
        inputMode="decimal"
        hint="2 gives double points, in every season that counts the event. An admin can correct it afterwards, on the season’s page."
      />
    </MoreSettings>
  );
}
