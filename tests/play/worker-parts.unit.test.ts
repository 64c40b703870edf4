import { afterEach, describe, expect, test, vi } from 'vitest';
import { forEachAlone } from '../../jobs/scheduler/failures';
import { checkHealth } from '../../jobs/monitoring/health';
import { Attendance } from '../../jobs/host/attendance';
import { PlayClock } from '../../jobs/host/play-clock';
import { Retries } from '../../jobs/host/retries';
import { Runner } from '../../jobs/scheduler/runner';
import { createLogger } from '../../runtime/log';

const system = vi.hoisted(() => ({ uptimeSeconds: 100 }));
vi.mock('node:os', async (real) => ({ ...(await real()), uptime: () => system.uptimeSeconds }));

afterEach(() => vi.useRealTimers());
const fakeClocks = () => vi.useFakeTimers({ toFake: ['performance', 'Date'] });
const log = createLogger('silent');

describe('play time', () => {
  test('counts a stall of the process as one second at most', () => {
    fakeClocks();
    const clock = new PlayClock();
    vi.advanceTimersByTime(400);
    expect(clock.read(9)).toBe(400);
    vi.advanceTimersByTime(7000);
    expect(clock.read(9)).toBe(1000);
  });

  test('notices sleep that the monotonic clock leaves out', () => {
    fakeClocks();
    const clock = new PlayClock();
    vi.setSystemTime(Date.now() + 600_000);
    system.uptimeSeconds += 600;
    expect(clock.read(9)).toEqual({ sleptMs: 600_000 });
  });

  test.each([8 * 3_600_000, -120_000])('runs on when the date is moved by %i ms', (stepMs) => {
    fakeClocks();
    const clock = new PlayClock();
    vi.setSystemTime(Date.now() + stepMs);
    vi.advanceTimersByTime(400);
    expect(clock.read(9)).toBe(400);
    vi.advanceTimersByTime(400);
    expect(clock.read(5)).toBe(400);
  });

  test('takes a leap of the date for sleep if most players then turn out to be gone', () => {
    fakeClocks();
    const [soon, later] = [new PlayClock(), new PlayClock()];
    vi.setSystemTime(Date.now() + 600_000);
    expect([soon.read(9), later.read(9)]).toEqual([0, 0]);
    expect(soon.read(4)).toEqual({ sleptMs: 600_000 });

    for (let second = 0; second <= 30; second++) {
      vi.advanceTimersByTime(1000);
      later.read(9);
    }
    expect(later.read(4)).toBe(0);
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

  test('logs each different failure at once, and a repeated one once a minute', async () => {
    fakeClocks();
    const logged = [];
    const heard = createLogger('error', {
      write: (line) => logged.push(JSON.parse(line).err.message),
    });
    let ids = ['a'];
    const job = () => forEachAlone(ids, 'Tournament', () => Promise.reject(new Error('Locked')));
    const runner = new Runner('start-tournaments', job, heard);
    await runner.run();
    ids = ['a', 'b'];
    await runner.run();
    await runner.run();
    expect(logged).toEqual(['Tournament a: Locked', 'Tournament b: Locked']);

    vi.advanceTimersByTime(60_000);
    await runner.run();
    expect(logged).toHaveLength(4);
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

test('an event that keeps failing is loaded at once twice, and then at growing intervals', () => {
  fakeClocks();
  const retries = new Retries();
  const secondsToNextTry = () => {
    retries.noteSetback('event');
    let seconds = 0;
    for (; !retries.isDue('event'); seconds++) vi.advanceTimersByTime(1000);
    return seconds;
  };
  expect(Array.from({ length: 7 }, secondsToNextTry)).toEqual([0, 0, 2, 4, 8, 10, 10]);
  expect(retries.isDue('another')).toBe(true);
  vi.advanceTimersByTime(11_000);
  expect(secondsToNextTry()).toBe(0);
});
