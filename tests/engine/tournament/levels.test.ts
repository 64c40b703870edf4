import { describe, expect, test } from 'vitest';
import { STANDARD_STRUCTURES } from '../../../engine/structures/standard-structures';
import { levelAt, type Structure } from '../../../engine/structures/structure';
import { advanceBlinds } from '../../../engine/tournament/clock/blinds';
import { pauseAfterDowntime } from '../../../engine/tournament/clock/pause';
import { restoreTournament } from '../../../engine/tournament/stored';
import { MINUTE_MS } from '../../../engine/units';
import { TestEvent } from './test-event';

const WITH_A_BREAK: Structure = {
  levels: [
    { level: 1, small: 25, big: 50, ante: 0, duration: 1 },
    { break: true, duration: 5 },
    { level: 2, small: 50, big: 100, ante: 100, duration: 1 },
  ],
  anteKind: 'big-blind',
};

describe('levels', () => {
  test('the standard structure opens as the house rules say', () => {
    const { levels, anteKind } = STANDARD_STRUCTURES.Standard;
    expect(anteKind).toBe('each');
    expect(levels.slice(0, 5).map(Object.values)).toEqual([
      [1, 25, 50, 0, 10],
      [2, 50, 100, 0, 10],
      [3, 75, 150, 0, 10],
      [4, 100, 200, 25, 10],
      [5, 150, 300, 50, 10],
    ]);
  });

  test('a new level applies from the next hand', () => {
    const event = new TestEvent(3).begin();
    event.wait(10 * MINUTE_MS);
    expect(event.summary.level.level).toBe(2);
    expect(event.openHand(0).hand.setup.stakes.big).toBe(50);
    event.play(0);
    expect(event.openHand(0).hand.setup.stakes.big).toBe(100);
  });

  test('past the last level the blinds keep rising, up to the chips in play', () => {
    const bigBlinds = [2, 3, 4, 5, 6, 1000].map((level) => levelAt(WITH_A_BREAK, level, 400).big);
    expect(bigBlinds).toEqual([100, 150, 230, 340, 400, 400]);
  });

  test('a restart does not change the blinds, though the chips in play have changed', () => {
    const event = new TestEvent(3, { structure: WITH_A_BREAK, lateRegistrationMs: MINUTE_MS });
    event.floor({ type: 'set-level', level: 100 });
    event.work([event.entrant()]);
    const { rules, progress, entries, dealer } = event.t;
    const tables = [{ number: 1, positions: null, openHand: null }];
    const restored = restoreTournament(
      rules,
      { progress, ladder: null, entries, willing: [], tables },
      dealer,
    );
    expect(restored.level).toEqual(event.t.level);
  });
});

describe('breaks', () => {
  test('a break begins when the last hand has ended, and stops the clocks', () => {
    const rules = { structure: WITH_A_BREAK, seatsPerTable: 3, lateRegistrationMs: 2 * MINUTE_MS };
    const event = new TestEvent(6, rules).begin();
    event.wait(MINUTE_MS);
    event.play(1);
    expect(event.openHand(1)).toBeNull();
    expect(event.feed('break-started')).toEqual([]);

    event.play(2);
    expect(event.feed('break-started')).toHaveLength(1);
    event.wait(5 * MINUTE_MS - 1000);
    expect(event.openHand(1)).toBeNull();
    expect(event.summary).toMatchObject({
      levelRemainingMs: MINUTE_MS,
      lateRegistrationRemainingMs: MINUTE_MS,
    });
    event.wait(1000);
    expect(event.openHand(1).hand.setup.stakes).toMatchObject({ big: 100, anteKind: 'big-blind' });
  });

  /** Three players, a minute into a break of five. */
  function inABreak() {
    const event = new TestEvent(3, { structure: WITH_A_BREAK }).begin();
    event.wait(MINUTE_MS);
    event.play(0);
    event.wait(MINUTE_MS);
    return event;
  }

  test.for([0, 90_000, 10 * MINUTE_MS])(
    'the floor leaves a break %i ms, and the next level whole',
    (remainingMs) => {
      const event = inABreak();
      expect(event.floor({ type: 'set-break', remainingMs })).toBeNull();
      if (remainingMs > 0) {
        event.wait(remainingMs - 1000);
        expect(event.openHand(0)).toBeNull();
      }
      event.wait(1000);
      expect(event.openHand(0).hand.setup.stakes.big).toBe(100);
      expect(event.summary.levelRemainingMs).toBeGreaterThanOrEqual(MINUTE_MS - 1000);
      expect(event.floor({ type: 'set-break', remainingMs })).toBe('no-break');
    },
  );

  test('an hourly break falls due at :55 of each hour', () => {
    const event = new TestEvent(3, { hourlyBreakMinute: 55 }).begin();
    event.wait(55 * MINUTE_MS - 1000);
    expect(event.summary.break).toBeNull();
    event.wait(1000);
    event.play(0);
    expect(event.feed('break-started')).toMatchObject([{ durationMs: 5 * MINUTE_MS }]);
    expect(event.summary.nextHourlyBreakAt).toBe(115 * MINUTE_MS);
  });

  test('hourly breaks follow a clock that is set back by hours, and none is had twice', () => {
    const { t } = new TestEvent(3, { hourlyBreakMinute: 55 }).begin();
    advanceBlinds(t, -7 * MINUTE_MS);
    expect(t.progress.nextHourlyBreakAt).toBe(55 * MINUTE_MS);
    advanceBlinds(t, -480 * MINUTE_MS);
    expect([t.progress.nextHourlyBreakAt, t.progress.break]).toEqual([-425 * MINUTE_MS, null]);
  });
});

describe('pauses and downtime', () => {
  test('a pause stops the level, late registration and the action clock', () => {
    const event = new TestEvent(3, { actionMs: 20_000, lateRegistrationMs: MINUTE_MS }).begin();
    const before = event.summary;
    event.floor({ type: 'pause' });
    event.wait(30 * MINUTE_MS);
    expect(event.act(1, { type: 'fold' })).toBe('paused');
    event.floor({ type: 'resume' });
    expect(event.summary).toEqual(before);
    expect(event.openHand(1).turn).toMatchObject({ number: 0, clock: 'action' });
  });

  function afterDowntime(downtimeMs: number): TestEvent {
    const event = new TestEvent(4).begin();
    for (const entry of event.t.entries) event.connect(entry, false);
    pauseAfterDowntime(event.t, downtimeMs);
    return event;
  }

  test('after a short downtime, play goes on once players have had time to reconnect', () => {
    const event = afterDowntime(5 * MINUTE_MS);
    event.wait(29_000);
    expect(event.summary.pause).toBe('recovering');
    event.wait(1000);
    expect(event.summary.pause).toBeNull();
  });

  test('a field of 400 is given two seconds more to reach its seats', () => {
    const event = new TestEvent(400);
    event.wait(16_000);
    expect(event.summary.pause).toBe('starting');
    event.wait(1000);
    expect(event.summary.pause).toBeNull();
  });

  test('play waits while players are still pouring in, and not for a trickle', () => {
    const event = new TestEvent(1000);
    const outside = [...event.t.entries];
    const admit = (perSecond: number, seconds: number) => {
      for (let second = 0; second < seconds; second++) {
        for (const entry of outside.splice(0, perSecond)) event.connect(entry);
        event.wait(1000);
      }
    };
    admit(25, 32);
    expect(event.summary.pause).toBe('starting');
    admit(10, 4);
    expect(event.summary.pause).toBe('starting');
    admit(10, 1);
    expect(event.summary.pause).toBeNull();
  });

  test('players who keep leaving and coming back do not hold up the start', () => {
    const event = new TestEvent(400);
    for (let second = 0; second < 17; second++) {
      for (const entry of event.t.entries.slice(0, 300)) event.connect(entry, second % 2 === 0);
      event.wait(1000);
    }
    expect(event.summary.pause).toBeNull();
  });

  test('a restart during the wait for the first hand begins that wait again', () => {
    const event = new TestEvent(4);
    event.wait(14_000);
    pauseAfterDowntime(event.t, 2000);
    event.wait(14_000);
    expect(event.summary.pause).toBe('starting');
    event.wait(1000);
    expect(event.summary.pause).toBeNull();
  });

  test('after more than five minutes, play stays paused until most players are back', () => {
    const event = afterDowntime(5 * MINUTE_MS + 1);
    event.t.entries.slice(0, 2).forEach((entry) => event.connect(entry));
    event.wait(20 * MINUTE_MS);
    expect(event.summary.pause).toBe('downtime');
    event.connect(event.t.entries[2]);
    event.wait(MINUTE_MS);
    expect(event.summary.pause).toBeNull();
  });

  test('or until an admin resumes', () => {
    const event = afterDowntime(60 * MINUTE_MS);
    expect(event.floor({ type: 'resume' })).toBeNull();
    expect(event.summary.pause).toBeNull();
  });
});
