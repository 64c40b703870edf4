import type { ReactElement } from 'react';
import { flightsOf, takesEntries, type Day } from '../../engine/event/flights';
import { must } from '../../engine/invariant';
import { formatMoment } from '../ui/format/time';
import { SelectField } from '../ui/forms/Fields';

interface Props {
  days: readonly Day[];
  /** Those that can be chosen, by number. */
  flights: readonly number[];
  onChange?: (flight: number) => void;
}

/** Only for a dialog, which the server never draws, so its times can be the device's. */
export function FlightField({ days, flights, onChange }: Props): ReactElement {
  const describe = (flight: number): string => {
    const { state, startsAt } = must(days[flight - 1]);
    return state === 'coming' ? formatMoment(startsAt, 'day-time') : 'in play now';
  };
  return (
    <SelectField
      name="flight"
      label="Flight"
      onChange={({ target }) => onChange?.(Number(target.value))}
    >
      {flights.map((flight) => (
        <option key={flight} value={flight}>
          Flight {flight}, {describe(flight)}
        </option>
      ))}
    </SelectField>
  );
}

/** For the staff's dialogs that enter somebody. It draws nothing in an event without flights. */
export function OpenFlightField({ days }: { days: Day[] | null }): ReactElement | null {
  const flights = flightsOf(days ?? []).flatMap((day, index) =>
    takesEntries(day) ? index + 1 : [],
  );
  return days && <FlightField days={days} flights={flights} />;
}
