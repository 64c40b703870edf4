import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkHealth } from '../../jobs/health';
import { Attendance } from '../../jobs/host/attendance';
import { PlayClock } from '../../jobs/host/play-clock';
import { Runner } from '../../jobs/runner';
import { createLogger } from '../../runtime/log';

afterEach(() => vi.useRealTimers());
const fakeClocks = () => vi.useFakeTimers({ toFake: ['performance', 'Date'] });
const log = createLogger('silent');

describe('play time', () => {
  test('counts a stall of the process as one second at most', () => {
    fakeClocks();
    const clock = new PlayClock();
    vi.advanceTimersByTime(400);
    expect(clock.read()).toBe(400);
    vi.advanceTimersByTime(7000);
    expect(clock.read()).toBe(1000);
  });

  test('notices sleep that only the date shows', () => {
    fakeClocks();
    const clock = new PlayClock();
    vi.setSystemTime(Date.now() + 600_000);
    expect(clock.read()).toEqual({ sleptMs: 600_000 });
  });
});

test('the players of a gateway that falls silent are disconnected, unless also elsewhere', () => {
  fakeClocks();
  const connected = new Map();
  const attendance = new Attendance((playerId, here) => connected.set(playerId, here));
  attendance.arrive('one', 'dead');
  attendance.arrive('two', 'dead');
  attendance.arrive('two', 'alive');
  const hearOnly = (gateway: string, seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000);
      attendance.heardFrom(gateway);
    }
    return Object.fromEntries(connected);
  };

  // Hearing nobody says nothing about either of them.
  vi.advanceTimersByTime(60_000);
  expect(hearOnly('alive', 4)).toEqual({ one: true, two: true });
  expect(hearOnly('alive', 3)).toEqual({ one: false, two: true });
  expect(hearOnly('dead', 1)).toEqual({ one: true, two: true });

  attendance.takeRoll(['three'], 'dead');
  expect(Object.fromEntries(connected)).toEqual({ one: false, two: true, three: true });
});

describe('a job', () => {
  test('never overlaps itself, and calls during a run make one more', async () => {
    const finishers = [];
    const runner = new Runner('job', () => new Promise((done) => finishers.push(done)), log);
    const finished = runner.run();
    await expect.poll(() => finishers.length).toBe(1);
    void runner.run();
    void runner.run();
    await new Promise(setImmediate);
    expect(finishers).toHaveLength(1);

    finishers[0]();
    await expect.poll(() => finishers.length).toBe(2);
    finishers[1]();
    await finished;
    expect(finishers).toHaveLength(2);
  });

  test('that keeps failing is reported as stalled until it works again', async () => {
    fakeClocks();
    const job = vi.fn().mockRejectedValueOnce(new Error('No database'));
    const runner = new Runner('advance-blinds', job, log);
    const problems = () => checkHealth([runner], { unloadable: [], all: () => [] }).problems;
    vi.advanceTimersByTime(31_000);
    await runner.run();
    expect(problems()).toEqual(['The job advance-blinds has stalled.']);
    await runner.run();
    expect(problems()).toEqual([]);
  });
});
