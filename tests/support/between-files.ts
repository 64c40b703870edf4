import { afterAll, vi } from 'vitest';

// One process runs file after file. Vitest itself puts back only what was spied on.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
