import type { Listing } from '../../db/tournaments/listing';
import { firstOpenFlight, flightsOf, takesEntries } from '../../engine/event/flights';
import { refuse, type Outcome } from '../../engine/outcome';

export type FlightRefusal = 'no-such-flight' | 'flight-closed';

/** The flight that an entry is for: the one `asked` for, or else the first that is open. */
export function chooseFlight(
  { days }: Listing,
  asked: number | null | undefined,
): Outcome<FlightRefusal, { flight: number | null }> {
  if (!days) return asked ? refuse('no-such-flight') : { ok: true, flight: null };
  const flight = asked ?? firstOpenFlight(days);
  if (flight === null) return refuse('flight-closed');
  const day = flightsOf(days)[flight - 1];
  if (!day) return refuse('no-such-flight');
  return takesEntries(day) ? { ok: true, flight } : refuse('flight-closed');
}
