import { expect, test } from 'vitest';
import { firstFault } from './checkers/check';
import { playEvent } from './driver/play-event';
import { DEAL_SITUATIONS, situationsIn } from './situations';

/** Odd, so that deals are allowed. */
const SEEDS = Array.from({ length: 240 }, (_, index) => 1001 + 2 * index);

test('deals keep the rules at small tables where everything else goes wrong', () => {
  const met: string[] = [];
  for (const seed of SEEDS) {
    const trace = playEvent(seed, {
      starters: 3 + (seed % 3),
      lateEntries: 0,
      habits: seed % 7 === 0 ? ['steady', 'bot'] : ['steady'],
      ticksPerCommand: 30,
      mayCancel: true,
      shuffle: null,
    });
    expect(firstFault(trace), `seed ${seed}`).toBeNull();
    met.push(...situationsIn(trace, DEAL_SITUATIONS));
  }
  expect(Object.keys(DEAL_SITUATIONS).filter((situation) => !met.includes(situation))).toEqual([]);
});
