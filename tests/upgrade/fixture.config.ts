import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/upgrade/make-fixture.ts'],
    testTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
