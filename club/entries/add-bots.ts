import { hireBots } from '../../db/members/bots';
import { setPersonas } from '../../db/practice/games';
import { personaOf, type BotChoice } from '../../engine/bots/persona';
import { refuse, type Outcome } from '../../engine/outcome';
import { lockEvent, transact, type ClubServices } from '../command';
import { chooseFlight, type FlightRefusal } from './flights';
import { enrol, freePlaces } from './payments';

export const MAX_BOTS_AT_ONCE = 10_000;

export type AddBotsRefusal =
  FlightRefusal | 'no-such-event' | 'bad-count' | 'registration-closed' | 'too-few-places';

/** Enters all of them or none, at the house's expense. */
export function addBots(
  services: ClubServices,
  tournamentId: string,
  count: number,
  flight?: number | null,
  choice: BotChoice = {},
): Promise<Outcome<AddBotsRefusal>> {
  return transact(services, async (work) => {
    if (!Number.isInteger(count) || count < 1 || count > MAX_BOTS_AT_ONCE)
      return refuse('bad-count');
    const event = await lockEvent(work, tournamentId);
    if (!event) return refuse('no-such-event');
    if (!event.registrationOpen) return refuse('registration-closed');
    const chosen = chooseFlight(event, flight);
    if (!chosen.ok) return chosen;
    if (freePlaces(event) < count) return refuse('too-few-places');
    const botIds = await hireBots(work.tx, tournamentId, count);
    const entryIds = await enrol(
      work,
      event,
      botIds.map((userId) => ({ userId, from: 'bots' })),
      chosen,
    );
    if (choice.level ?? choice.style) {
      // Counted on from the field, so that bots added one at a time are mixed too.
      await setPersonas(
        work.tx,
        entryIds.map((id, at) => ({ id, ...personaOf(choice, event.entries + at) })),
      );
    }
    return { ok: true };
  });
}
