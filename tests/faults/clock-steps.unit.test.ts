import cron from 'node-cron';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { every } from '../../jobs/scheduler/every';

const HOUR_MS = 3_600_000;

beforeEach(() => {
  vi.stubEnv('TZ', 'America/New_York');
  vi.useFakeTimers({ now: new Date('2027-03-01T12:00:00.400Z') });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function ticking(seconds: number) {
  let ticks = 0;
  const stop = every(seconds, () => ticks++);
  async function ticksIn(ms: number) {
    const before = ticks;
    await vi.advanceTimersByTimeAsync(ms);
    return ticks - before;
  }
  return { stop, ticksIn };
}

test('node-cron calls a job on the second, and leaves nothing behind when it is stopped', async () => {
  const { stop, ticksIn } = ticking(2);
  expect([await ticksIn(1599), await ticksIn(1), await ticksIn(20_000)]).toEqual([0, 1, 10]);
  expect(cron.getTasks().size).toBe(1);
  stop();
  expect([await ticksIn(10_000), cron.getTasks().size, vi.getTimerCount()]).toEqual([0, 0, 0]);
});

test('jobs run through the hour that is repeated when summer time ends', async () => {
  vi.setSystemTime(new Date('2027-11-07T05:59:50Z'));
  const { stop, ticksIn } = ticking(1);
  expect(await ticksIn(60_500)).toBe(60);
  stop();
});

test.each([-1000, -120_000, -8 * HOUR_MS, 1000, 8 * HOUR_MS, 24 * 365 * 50 * HOUR_MS])(
  'a step of %i ms delays no tick, and leaves node-cron next to nothing to catch up on',
  async (stepMs) => {
    const { stop, ticksIn } = ticking(1);
    let missed = 0;
    for (const task of cron.getTasks().values()) task.on('execution:missed', () => missed++);
    vi.setSystemTime(Date.now() + stepMs);
    expect([await ticksIn(1000), await ticksIn(10_000)]).toEqual([1, 10]);
    expect(missed).toBeLessThanOrEqual(51);
    stop();
  },
);
