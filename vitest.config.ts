import { defineConfig } from 'vitest/config';

const UNIT = ['tests/engine/**/*.test.ts', 'tests/**/*.unit.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts'];

// Tests wait on conditions, so these only bound a failure, even on a busy two-core machine.
const patience = {
  testTimeout: 120_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...patience, name: 'unit', include: UNIT } },
      {
        test: {
          ...patience,
          name: 'db',
          include: ['tests/**/*.test.ts'],
          exclude: [...UNIT, ...BROWSER],
          globalSetup: 'tests/support/database-setup.ts',
        },
      },
      { test: { ...patience, name: 'browser', include: BROWSER, exclude: UNIT } },
    ],
  },
});
