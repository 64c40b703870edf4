import { expect, test } from 'vitest';
import { Simulation } from '../../../engine/simulation/simulation';
import { HOUR_MS } from '../../../engine/units';

test.each([false, true])(
  'a full table plays about 80 hands an hour, and the event ends (interleaved: %s)',
  (interleaved) => {
    const simulation = new Simulation({
      seed: 1,
      players: 90,
      lateEntries: 0,
      reEntries: 0,
      lateRegistrationMs: 0,
      seatsPerTable: 9,
      buyInCents: 1000,
      guaranteeCents: 0,
      prizes: { kind: 'standard' },
      interleaved,
    });
    while (simulation.elapsedMs < HOUR_MS / 2) simulation.tick();
    const handsAnHour = (2 * simulation.summary().handsPlayed) / 10;
    expect(handsAnHour).toBeGreaterThan(60);
    expect(handsAnHour).toBeLessThan(100);

    while (!simulation.ended) simulation.tick();
    const prizes = simulation.standings().map(({ prizeCents }) => prizeCents);
    expect(prizes.reduce((sum, cents) => sum + cents)).toBe(90_000);
  },
);
