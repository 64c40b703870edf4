import { randomUUID } from 'node:crypto';
import type { ClubServices } from '../../club/command';
import type { FinishedHand } from '../../engine/history/record';
import { must } from '../../engine/invariant';
import { Simulation } from '../../engine/simulation/simulation';
import { createEvent, seedMembers } from '../live/seed';

export type PlayedHand = FinishedHand & { tournamentId: string };

const SEATS = 9;
const FIELD = 6 * SEATS;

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

function* nineHanded(seed: number): Generator<FinishedHand, void> {
  const simulation = new Simulation({
    seed,
    players: FIELD,
    seatsPerTable: SEATS,
    buyInCents: 1000,
    guaranteeCents: 0,
    prizes: { kind: 'standard' },
    lateEntries: 0,
    reEntries: 0,
    lateRegistrationMs: 0,
  });
  while (!simulation.ended) {
    yield* simulation.tick().filter(({ record }) => record.players.length === SEATS);
  }
}
