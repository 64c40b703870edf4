import { expect, test } from 'vitest';
import { clockFace } from '../../app/clock/clock-face';
import { SUMMARY } from '../browser/table/staged-table';

const TWO_SECONDS_ON = { asOf: 50_000, playNow: 52_000, serverNow: 1_000_000 };

test('the level, the next break and late registration run down with play time', () => {
  expect(clockFace({ ...SUMMARY, lateRegistrationRemainingMs: 1500 }, TWO_SECONDS_ON)).toEqual({
    rebuysMs: null,
    title: 'Level 24',
    remainingMs: 270_000,
    share: 0.45,
    untilBreakMs: 870_000,
    lateRegistrationMs: 0,
  });
});

test('an hourly break counts when it comes first, by the time of the server', () => {
  const summary = { ...SUMMARY, nextHourlyBreakAt: 1_060_000 };
  expect(clockFace(summary, TWO_SECONDS_ON).untilBreakMs).toBe(60_000);
});

test('a break counts down once the last hand has ended, and late registration stands still', () => {
  const during = (endsAt: number | null) =>
    clockFace(
      { ...SUMMARY, lateRegistrationRemainingMs: 9000, break: { durationMs: 300_000, endsAt } },
      TWO_SECONDS_ON,
    );
  expect(during(null)).toMatchObject({ title: 'Break', remainingMs: null, share: 1 });
  expect(during(202_000)).toMatchObject({
    remainingMs: 150_000,
    share: 0.5,
    lateRegistrationMs: 9000,
  });
});
