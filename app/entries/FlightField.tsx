import { useState, type ReactElement } from 'react';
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
  const [chosen = 0, setChosen] = useState(flights[0]);
  // One that closes while it is chosen stays chosen, so that nobody enters another unawares.
  const closed = chosen > 0 && !flights.includes(chosen);
  const describe = (flight: number): string => {
    if (!flights.includes(flight)) return 'closed';
    const { state, startsAt } = must(days[flight - 1]);
    return state === 'coming' ? formatMoment(startsAt, 'day-time') : 'in play now';
  };
  return (
    <SelectField
      name="flight"
      label="Flight"
      value={chosen}
      hint={closed ? `Flight ${chosen} has just closed. Choose another.` : undefined}
      onChange={({ target }) => {
        setChosen(Number(target.value));
        onChange?.(Number(target.value));
      }}
    >
      {(closed ? [chosen, ...flights] : flights).map((flight) => (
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
