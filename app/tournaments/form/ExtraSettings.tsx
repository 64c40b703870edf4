import type { ReactElement } from 'react';
import layout from '../../ui/layout/admin.module.css';
import { useEventForm } from './form-context';
import { isSet, MoreSettings, TextSetting, TickSetting } from './Setting';

const CREDITS = { inputMode: 'decimal', placeholder: '0' } as const;
const WHOLE = { inputMode: 'numeric', placeholder: '0' } as const;

export function BountySettings(): ReactElement {
  const { values, priceFixed } = useEventForm();
  const { bountyCents = '', progressiveBounty, mysteryBounty } = values;
  const gist = isSet(bountyCents)
    ? `${bountyCents} ${mysteryBounty ? 'mystery' : progressiveBounty ? 'progressive' : 'a knockout'}`
    : 'none';
  return (
    <MoreSettings title="Bounties" gist={gist}>
      <div className="columns">
        <TextSetting
          name="bountyCents"
          label="Bounty"
          hint="Set apart from the buy-in, and paid to whoever knocks the player out."
          readOnly={priceFixed}
          {...CREDITS}
        />
      </div>
      <TickSetting
        name="progressiveBounty"
        label="Progressive: half is paid, and half joins the winner’s own bounty"
      />
      <TickSetting
        name="mysteryBounty"
        label="Mystery: the bounties are pooled, and later knockouts each open an envelope"
      />
      {mysteryBounty && (
        <TextSetting
          name="envelopePlayers"
          label="Players left when the envelopes come out"
          hint="Registration must have closed. In a small field, few places are paid, so give a number."
          placeholder="In the money"
          inputMode="numeric"
          readOnly={priceFixed}
        />
      )}
    </MoreSettings>
  );
}

export function RebuySettings(): ReactElement {
  const { values, priceFixed: readOnly } = useEventForm();
  const { rebuyMinutes = '', maxRebuys = '', addOnChips } = values;
  const gist = [
    isSet(maxRebuys) && `${maxRebuys} each`,
    isSet(rebuyMinutes) && `for ${rebuyMinutes} min`,
    isSet(addOnChips) && 'add-on',
  ];
  const [credits, whole] = [
    { ...CREDITS, readOnly },
    { ...WHOLE, readOnly },
  ];
  return (
    <MoreSettings title="Rebuys and add-on" gist={gist.filter(Boolean).join(', ') || 'none'}>
      <div className={layout.fields}>
        <TextSetting
          name="rebuyMinutes"
          label="Rebuy period"
          hint="In minutes of play."
          {...credits}
        />
        <TextSetting name="maxRebuys" label="Most rebuys" hint="For each entry." {...whole} />
        <TextSetting
          name="rebuyThreshold"
          label="Largest stack to rebuy"
          hint="With 0, only on busting."
          {...whole}
        />
      </div>
      <div className={layout.fields}>
        <TextSetting name="rebuyCents" label="Rebuy price" hint="Goes to the pool." {...credits} />
        <TextSetting name="rebuyChips" label="Rebuy chips" {...whole} />
      </div>
      <div className={layout.fields}>
        <TextSetting name="addOnCents" label="Add-on price" hint="Goes to the pool." {...credits} />
        <TextSetting
          name="addOnChips"
          label="Add-on chips"
          hint="Once, with any stack."
          {...whole}
        />
        <TextSetting
          name="addOnMinutes"
          label="Add-on break"
          hint="In minutes. It ends the period."
          {...credits}
        />
      </div>
    </MoreSettings>
  );
}
