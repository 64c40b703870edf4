import { describe, expect, test } from 'vitest';
import { firstFault } from './checkers/check';
import { playEvent } from './driver/play-event';
import { SITUATIONS, situationsIn } from './situations';

/** Every table size with every awkward field: three times over, then as shootouts, then with flights. */
const USUAL_SEEDS = '0-359';
const SOAK_SEEDS = '0-19999';
const SEEDS_PER_TEST = 36;

const soaking = process.env.npm_lifecycle_event === 'soak';
const asked = process.env.SEEDS ?? (soaking ? SOAK_SEEDS : USUAL_SEEDS);
if (!/^\d+(-\d+)?$/.test(asked)) throw new Error(`SEEDS must be like 41 or 0-999, not "${asked}"`);
const [first, last = first] = asked.split('-').map(Number);

const batches = Array.from(
  { length: Math.ceil((last - first + 1) / SEEDS_PER_TEST) },
  (_, index) => {
    const from = first + index * SEEDS_PER_TEST;
    return [from, Math.min(last, from + SEEDS_PER_TEST - 1)];
  },
);

describe('whole events, with everything thrown in, keep every house rule', () => {
  const met = new Set<string>();

  function faultOf(seed: number): string | null {
    try {
      const trace = playEvent(seed);
      for (const situation of situationsIn(trace)) met.add(situation);
      return firstFault(trace);
    } catch (error) {
      return error.stack;
    }
  }

  test.each(batches)('seeds %i to %i', (from, to) => {
    const faults: string[] = [];
    for (let seed = from; seed <= to; seed++) {
      const fault = faultOf(seed);
      if (fault) faults.push(`Seed ${seed} (run it with SEEDS=${seed} npm run soak): ${fault}`);
    }
    expect(faults).toEqual([]);
  });

  test.runIf(!process.env.SEEDS)('and those seeds met every situation that matters', () => {
    expect(Object.keys(SITUATIONS).filter((situation) => !met.has(situation))).toEqual([]);
  });
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])(
  'at %i seats, an event ends when everybody sits out',
  (seats) => {
    const nobodyHome = { starters: 2 * seats + 1, ticksPerCommand: 1e9, habits: ['away'] as const };
    const trace = playEvent(seats - 2, nobodyHome);
    expect(firstFault(trace)).toBeNull();
    expect(situationsIn(trace)).toContain('a finish');
  },
);
