/** The starts of the later flights and the final day, as the form's fields. */

import { MAX_FLIGHTS, type LaterStart } from '../../../engine/event/flights';
import { SETTINGS } from '../../../engine/event/settings';
import { typedWhole } from '../../ui/format/typed-number';

const USUAL_TIME = '20:00';

/** The fields of flight 2 and up, or with 0 those of the final day. */
export function startFields(flight: number): { day: string; time: string } {
  return { day: `laterDay${flight}`, time: `laterTime${flight}` };
}

/** The days after the first flight, in order: 2, 3 and so on, and then 0. */
export function laterDays(flights: number): number[] {
  return [...Array.from({ length: flights - 1 }, (_, index) => index + 2), 0];
}

/** Flights that it does not have yet are offered a day apart. */
export function laterStartValues(starts: readonly LaterStart[]): Record<string, string> {
  const flights = Math.max(2, starts.length);
  const fields = laterDays(MAX_FLIGHTS).flatMap((flight): [string, string][] => {
    const given = flight === 0 ? starts.at(-1) : starts.slice(0, -1)[flight - 2];
    const { day, time } = startFields(flight);
    return [
      [day, String(given?.day ?? (flight === 0 ? flights : flight - 1))],
      [time, given?.time ?? USUAL_TIME],
    ];
  });
  return { flightCount: String(flights), ...Object.fromEntries(fields) };
}

/** Null if they cannot be read. */
export function typedLaterStarts(values: Partial<Record<string, string>>): LaterStart[] | null {
  if (values.format !== 'flights') return [];
  const flights = typedWhole(values.flightCount ?? '') ?? 0;
  if (flights < 2 || flights > MAX_FLIGHTS) return null;
  const starts = laterDays(flights)
    .map(startFields)
    .map(({ day, time }) => ({
      day: typedWhole(values[day] ?? ''),
      time: values[time],
    }));
  return SETTINGS.laterStarts.schema.safeParse(starts).data ?? null;
}
