import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowestFiles } from './tests/support/slowest-files';
import { SlowestFirst } from './tests/support/slowest-first';

const UNIT = ['tests/{engine,files}/**/*.test.ts', 'tests/**/*.unit.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts'];

const common = {
  // Tests wait on conditions, so these only bound a failure, even on a busy two-core machine.
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
  // A process for each file would spend longer loading the code than most files spend testing it.
  isolate: false,
  setupFiles: 'tests/support/between-files.ts',
};
const withDatabase = { ...common, globalSetup: 'tests/support/database-setup.ts' };

export default defineConfig({
  test: {
    // Much of a test's time is spent waiting for a clock, which leaves room for another.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: SlowestFirst },
    reporters: ['default', new SlowestFiles()],
    projects: [
      { test: { ...common, name: 'unit', include: UNIT } },
      {
        test: {
          ...withDatabase,
          name: 'db',
          include: ['tests/**/*.test.ts'],
          exclude: [...UNIT, ...BROWSER],
        },
      },
      { test: { ...withDatabase, name: 'browser', include: BROWSER, exclude: UNIT } },
    ],
  },
});
