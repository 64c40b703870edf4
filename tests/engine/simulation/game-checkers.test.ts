import { expect, test } from 'vitest';
import { bountyOf } from '../../../engine/event/bounty';
import { RULES } from '../tournament/test-event';
import { CHECKERS, firstFault } from './checkers/check';
import { playEvent } from './driver/play-event';
import { seedFor } from './driver/scenario';
import { GAME_FORGERIES } from './game-forgeries';

/** Short events that go from hi-lo to hold'em and Omaha, with bounties and a checkable shuffle. */
const TRACES = [1, 2, 3].map((seed) =>
  JSON.stringify(
    playEvent(seed, {
      starters: 12,
      lateEntries: 0,
      habits: ['bot', 'wild'],
      ticksPerCommand: 1e9,
      shuffle: seedFor(seed),
      rules: {
        ...RULES,
        game: 'mixed',
        rotation: ['omaha_hi_lo', 'omaha_hi_lo', 'holdem', 'omaha'],
        structure: {
          levels: [{ level: 1, small: 25, big: 50, ante: 5, duration: 1 }],
          anteKind: 'each',
        },
        ...{ seatsPerTable: 6, startingStack: 1000, allowChops: false, actionMs: 4000 },
        bounty: bountyOf(501, false),
      },
    }),
  ),
);

test('the true records pass', () => {
  expect(TRACES.map((json) => firstFault(JSON.parse(json)))).toEqual([null, null, null]);
});

test.each(GAME_FORGERIES)('%s notices %s', (checker, _what, fault, forge) => {
  const faults = TRACES.map((json) => {
    const trace = JSON.parse(json);
    forge(trace);
    return firstFault(trace, [CHECKERS[checker]]);
  });
  expect(faults.join()).toContain(fault);
});
