import type { ReactElement } from 'react';
import { MAX_DAYS_LATER, MAX_FLIGHTS } from '../../../engine/event/flights';
import { stageTitle } from '../../../engine/event/format';
import { isBracket } from '../../../engine/event/rounds';
import { DAY_MS } from '../../../engine/units';
import { formatMoment } from '../../ui/format/time';
import { useHydrated } from '../../ui/use-hydrated';
import { useEventForm } from './form-context';
import { laterDays, startFields } from './later-starts';
import { ChoiceSetting, TextSetting, TickSetting } from './Setting';

const DAYS_LATER = Array.from({ length: MAX_DAYS_LATER + 1 }, (_, days) => days);
const FLIGHT_COUNTS = Array.from({ length: MAX_FLIGHTS - 1 }, (_, index) => index + 2);

export function FormatSettings(): ReactElement {
  const { format, seatsPerTable } = useEventForm().values;
  const bracket = isBracket(Number(seatsPerTable));
  const hints: Partial<Record<string, string>> = {
    shootout: bracket
      ? 'With two seats this is a heads-up bracket, filled out with byes.'
      : 'Each table plays to one winner. With two seats it is a heads-up bracket.',
    flights: 'The start above is the first flight’s. Survivors take their chips to the final day.',
    in_person: 'The room keeps the clock and the seats, and a director records play from a phone.',
  };
  return (
    <>
      <ChoiceSetting name="format" label="Format" hint={hints[format ?? '']}>
        <option value="standard">Standard: tables merge into one</option>
        <option value="shootout">Shootout or bracket</option>
        <option value="flights">Flights and a final day</option>
        <option value="in_person">In person, with real cards</option>
      </ChoiceSetting>
      {format === 'shootout' && <ShootoutSettings bracket={bracket} />}
      {format === 'flights' && <FlightSettings />}
      {format === 'in_person' && (
        <TickSetting
          name="recordedOnly"
          label="Only record it, and move no credits"
          hint="The buy-in, pool and prizes are still shown, and seasons still score it."
        />
      )}
    </>
  );
}

function ShootoutSettings({ bracket }: { bracket: boolean }): ReactElement {
  const { seasons } = useEventForm();
  return (
    <div className="columns">
      <TextSetting
        name="roundBreakMinutes"
        label="Break between rounds"
        hint="In minutes. The floor can set another time."
        inputMode="decimal"
      />
      {bracket && (
        <ChoiceSetting name="seedSeasonId" label="Draw" hint="The top seeds get the byes.">
          <option value="">At random</option>
          {seasons.map(({ id, name }) => (
            <option key={id} value={id}>
              Seeded by {name}
            </option>
          ))}
        </ChoiceSetting>
      )}
    </div>
  );
}

function FlightSettings(): ReactElement {
  const { flightCount } = useEventForm().values;
  return (
    <>
      <div className="columns">
        <ChoiceSetting name="flightCount" label="Flights">
          {FLIGHT_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </ChoiceSetting>
        <TextSetting
          name="flightLevels"
          label="Levels in a flight"
          hint="The final day opens at the next."
          inputMode="numeric"
        />
      </div>
      {laterDays(Number(flightCount)).map((flight) => (
        <LaterStartFields key={flight} flight={flight} />
      ))}
    </>
  );
}

function LaterStartFields({ flight }: { flight: number }): ReactElement {
  const { startsAt = '' } = useEventForm().values;
  const { day, time } = startFields(flight);
  const title = stageTitle({ stage: flight === 0 ? 'final-day' : 'flight', number: flight });
  // Node and a browser may punctuate one date differently. A template has no date.
  const first = useHydrated() ? Date.parse(startsAt.slice(0, 10)) : NaN;
  const describe = (days: number): string => {
    const later = ['The same day', 'The next day'][days] ?? `${days} days later`;
    if (Number.isNaN(first)) return later;
    return `${formatMoment(first + days * DAY_MS, 'day', 'UTC')}: ${later.toLowerCase()}`;
  };
  return (
    <div className="columns">
      <ChoiceSetting name={day} label={title}>
        {DAYS_LATER.map((days) => (
          <option key={days} value={days}>
            {describe(days)}
          </option>
        ))}
      </ChoiceSetting>
      <TextSetting type="time" name={time} label={`${title} starts at`} />
    </div>
  );
}
