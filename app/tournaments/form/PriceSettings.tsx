import type { ReactElement } from 'react';
import { useFrame } from '../../shell/use-frame';
import { formatCredits } from '../../ui/format/numbers';
import { formatMoment } from '../../ui/format/time';
import layout from '../../ui/layout/admin.module.css';
import { useHydrated } from '../../ui/use-hydrated';
import { useEventForm } from './form-context';
import type { TargetChoice } from './form-values';
import { ChoiceSetting, isSet, TextSetting, TickSetting } from './Setting';

export function PriceSettings(): ReactElement {
  const { values, priceFixed } = useEventForm();
  const satellite = values.type === 'SATELLITE';
  const credits = { inputMode: 'decimal', placeholder: '0' } as const;
  const price = { ...credits, readOnly: priceFixed };
  return (
    <>
      <div className={layout.fields}>
        <TextSetting
          name="buyInCents"
          label="Buy-in"
          hint={isSet(values.bountyCents) ? 'Pool and bounty.' : 'Goes to the pool.'}
          {...price}
        />
        <TextSetting name="feeCents" label="Fee" hint="Goes to the house." {...price} />
        {satellite && (
          <TextSetting
            name="guaranteedSeats"
            label="Guaranteed seats"
            inputMode="numeric"
            placeholder="0"
          />
        )}
        {(!satellite || !!values.guaranteeCents) && (
          <TextSetting
            name="guaranteeCents"
            label="Guarantee"
            hint="The smallest pool."
            {...credits}
          />
        )}
      </div>
      {priceFixed && <p className="muted small">The price is fixed: players have paid it.</p>}
      {satellite ? <TargetSetting /> : <LadderSettings />}
      {satellite && <TargetFlightSetting />}
      <TickSetting
        name="allowChops"
        label="Allow a deal at the final table"
        hint={
          satellite
            ? 'Everybody left must agree. A deal pays credits in place of seats.'
            : 'Everybody left must agree.'
        }
      />
    </>
  );
}

function TargetSetting(): ReactElement {
  const { targets } = useEventForm();
  const { club } = useFrame();
  // Node and a browser may punctuate one date differently.
  const dated = useHydrated();
  const describe = ({ name, costCents, startsAt, template }: TargetChoice): string =>
    [
      template ? `The next ${name}` : name,
      dated && startsAt !== null && formatMoment(startsAt, 'day-time', club.timeZone),
      `${formatCredits(costCents)} a seat`,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <ChoiceSetting
      name="targetId"
      label="Wins seats in"
      hint={targets.length === 0 && 'First create the event that it feeds, with a buy-in.'}
    >
      <option value="">Choose…</option>
      {targets.map((target) => (
        <option key={target.id} value={target.id}>
          {describe(target)}
        </option>
      ))}
    </ChoiceSetting>
  );
}

function TargetFlightSetting(): ReactElement | null {
  const { targets, values } = useEventForm();
  const flights = targets.find(({ id }) => id === values.targetId)?.flights ?? [];
  if (flights.length === 0) return null;
  return (
    <ChoiceSetting name="targetFlight" label="In its flight">
      <option value="">The first that is still open</option>
      {flights.map((flight) => (
        <option key={flight} value={flight}>
          Flight {flight}
        </option>
      ))}
    </ChoiceSetting>
  );
}

function LadderSettings(): ReactElement {
  const { prizes } = useEventForm().values;
  return (
    <div className="columns">
      <ChoiceSetting name="prizes" label="Prizes">
        <option value="standard">The standard ladder</option>
        <option value="share-paid">Pay a share of the entries</option>
        <option value="winner-takes-all">Winner takes all</option>
        <option value="percentages">My own percentages</option>
      </ChoiceSetting>
      {prizes === 'share-paid' && (
        <TextSetting name="sharePaid" label="Entries paid, %" inputMode="decimal" />
      )}
      {prizes === 'percentages' && (
        <TextSetting name="percentages" label="Percentages" hint="First place first, 100 in all." />
      )}
    </div>
  );
}
