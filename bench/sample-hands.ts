import type { FinishedHand } from '../engine/history/record';
import { Simulation } from '../engine/simulation/simulation';

const SEATS = 9;
export const FIELD = 6 * SEATS;

/** The hands at full tables of one simulated event. */
export function* nineHanded(seed: number): Generator<FinishedHand, void> {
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
