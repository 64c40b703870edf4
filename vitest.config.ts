import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './tests/support/slowest-first';

const UNIT = ['tests/engine/**/*.test.ts', 'tests/**/*.unit.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts'];

/** Slow tours of what other tests also cover. `.ci/run` leaves them out when it has no time for them. */
const TOURS = [
  'tests/platform/start.test.ts',
  'tests/browser/pages/*.test.ts',
  'tests/browser/hands/*.test.ts',
  'tests/browser/api/*.test.ts',
  'tests/browser/club/{club,email}.test.ts',
  'tests/browser/admin/{pages,backups}.test.ts',
];

// Tests wait on conditions, so these only bound a failure, even on a busy two-core machine.
const patience = {
  testTimeout: 120_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    // Much of a test's time is spent waiting for a clock, which leaves room for another.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: SlowestFirst },
    projects: [
      { test: { ...patience, name: 'unit', include: UNIT } },
      {
        test: {
          ...patience,
          name: 'db',
          include: ['tests/**/*.test.ts'],
          exclude: [...UNIT, ...BROWSER, ...TOURS],
          globalSetup: 'tests/support/database-setup.ts',
        },
      },
      { test: { ...patience, name: 'browser', include: BROWSER, exclude: [...UNIT, ...TOURS] } },
      { test: { ...patience, name: 'tours', include: TOURS } },
    ],
  },
});
