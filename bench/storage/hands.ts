import { randomUUID } from 'node:crypto';
import type { ClubServices } from '../../club/command';
import type { FinishedHand } from '../../engine/history/record';
import { must } from '../../engine/invariant';
import { createEvent, seedMembers } from '../live/seed';
import { FIELD, nineHanded } from '../sample-hands';

export type PlayedHand = FinishedHand & { tournamentId: string };

/** The nine-handed hands of a league's events, played by bots under its members' ids. */
export async function playHands(services: ClubServices, count: number): Promise<PlayedHand[]> {
  const members = await seedMembers(services.db, FIELD);
  const played: PlayedHand[] = [];
  for (let seed = 1; played.length < count; seed++) {
    const tournamentId = await createEvent(services, {});
    const entrants = new Map<string, { playerId: string; entryId: string; bot: false }>();
    const entrantFor = (bot: string) => {
      if (!entrants.has(bot)) {
        const playerId = must(members[entrants.size]).id;
        entrants.set(bot, { playerId, entryId: randomUUID(), bot: false });
      }
      return must(entrants.get(bot));
    };
    for (const { record, holeCards } of nineHanded(seed)) {
      const players = record.players.map((seated) => ({
        ...seated,
        ...entrantFor(seated.playerId),
      }));
      if (played.push({ tournamentId, holeCards, record: { ...record, players } }) === count) break;
    }
  }
  return played;
}
