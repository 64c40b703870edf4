import type { Listing } from '../../db/tournaments/listing';
import type { Standing } from '../../db/tournaments/standings';
import { flightsOf, takesEntries } from '../../engine/event/flights';
import { must } from '../../engine/invariant';
import { isFull, qualifyingDay } from '../tournaments/listing-words';
import type { EventDetails } from '../tournaments/page/event-page';
import { formatChips } from '../ui/format/numbers';

export interface FlightState {
  headline: string;
  detail: string | null;
  offer: 'register' | 'unregister' | 'play' | 'watch' | null;
}

/** The flights that the viewer, who has these entries, could enter now. */
export function flightsOpenTo(
  event: Listing,
  entries: Pick<Standing, 'status' | 'flight'>[],
): number[] {
  if (
    isFull(event) ||
    entries.some(({ status }) => ['waiting', 'playing', 'disqualified'].includes(status))
  )
    return [];
  return flightsOf(event.days ?? []).flatMap((day, index) => {
    const own = entries.filter(({ flight }) => flight === index + 1);
    return takesEntries(day) && own.length <= event.maxReEntries ? index + 1 : [];
  });
}

/** Where a player stands before the final day. `entries` are theirs, and there is at least one. */
export function flightState(event: EventDetails, entries: Standing[]): FlightState {
  const current = entries.find(({ status }) => status === 'waiting' || status === 'playing');
  const through = entries.find(({ status }) => status === 'qualified');
  const kept = through && `You have ${formatChips(through.stack)} chips for the final day.`;
  const watch = qualifyingDay(event)?.state === 'coming' ? null : 'watch';
  const say = (...sentences: (string | false | undefined)[]): string | null =>
    sentences.filter(Boolean).join(' ') || null;

  if (current) {
    const flight = must(current.flight);
    if (event.days?.[flight - 1]?.state === 'coming') {
      const detail = say(kept, 'Keep the room open, and you are taken to your table at its start.');
      return { headline: `You are registered for flight ${flight}`, detail, offer: 'unregister' };
    }
    const chips =
      current.status === 'playing'
        ? `${formatChips(current.stack)} chips.`
        : 'A seat is being found for you.';
    return { headline: `You are in flight ${flight}`, detail: say(chips, kept), offer: 'play' };
  }
  if (entries.some(({ status }) => status === 'disqualified')) {
    return { headline: 'You were disqualified', detail: null, offer: watch };
  }
  const again = flightsOpenTo(event, entries).length > 0;
  const last = Math.max(...entries.map(({ flight }) => must(flight)));
  return {
    headline: through ? 'You are through to the final day' : `You are out of flight ${last}`,
    detail: say(
      kept,
      again &&
        (through
          ? 'You can play another flight, and only your larger stack goes forward.'
          : 'You can enter again.'),
      !again && !through && 'Your place is settled when the final day begins.',
    ),
    offer: again ? 'register' : watch,
  };
}
