import { expect, test } from 'vitest';
import { momentOf, sameTimeOfWeek } from '../../../engine/club-time';
import { occurrences, type Recurrence } from '../../../engine/templates/recurrence';

const FRIDAYS: Recurrence = { cadence: 'weekly', weekdays: [5], time: '20:00', from: '2027-01-01' };

function next(count: number, rule: Partial<Recurrence>, zone: string, after: string): string[] {
  const all = occurrences({ ...FRIDAYS, ...rule }, zone, Date.parse(after));
  return Array.from({ length: count }, () =>
    new Date(all.next().value.at).toISOString().slice(5, 16),
  );
}

test('eight in the evening stays eight when the clocks change', () => {
  expect(next(2, {}, 'Europe/Berlin', '2027-03-22')).toEqual(['03-26T19:00', '04-02T18:00']);
  expect(next(2, {}, 'America/New_York', '2027-11-01')).toEqual(['11-06T00:00', '11-13T01:00']);
  expect(next(2, {}, 'Australia/Lord_Howe', '2027-04-01')).toEqual(['04-02T09:00', '04-09T09:30']);
});

test('a time that the clocks skip comes an hour later, and one that they repeat comes once', () => {
  const night = { weekdays: [7], time: '02:30' };
  expect(next(1, night, 'Europe/Berlin', '2027-03-27')).toEqual(['03-28T01:30']);
  expect(next(2, night, 'Europe/Berlin', '2027-10-30')).toEqual(['10-31T00:30', '11-07T01:30']);
});

test('the weekday is the club’s, and a start that has come is not offered', () => {
  expect(next(1, { time: '09:00' }, 'Pacific/Auckland', '2027-01-07T19:59Z')).toEqual([
    '01-07T20:00',
  ]);
  expect(next(1, { time: '09:00' }, 'Pacific/Auckland', '2027-01-07T20:00Z')).toEqual([
    '01-14T20:00',
  ]);
});

test('fortnights count from the first event, whenever one asks', () => {
  const rule = { cadence: 'fortnightly', from: '2027-01-02' } as const;
  expect(next(2, rule, 'UTC', '2026-12-01')).toEqual(['01-08T20:00', '01-22T20:00']);
  expect(next(1, rule, 'UTC', '2027-01-09')).toEqual(['01-22T20:00']);
});

test('the first and the last Friday of the month', () => {
  expect(next(2, { cadence: 'first' }, 'UTC', '2027-01-02')).toEqual([
    '02-05T20:00',
    '03-05T20:00',
  ]);
  expect(next(2, { cadence: 'last' }, 'UTC', '2027-01-02')).toEqual(['01-29T20:00', '02-26T20:00']);
});

test('a copy falls on the same weekday and hour, in the future', () => {
  const at = (time: string) => momentOf(time, 'Europe/Berlin');
  const [played, today] = [at('2027-01-08T20:00'), at('2027-04-05T12:00')];
  expect(sameTimeOfWeek(played, today, 'Europe/Berlin')).toBe(at('2027-04-09T20:00'));
  expect(at('2027-02-30T20:00')).toBeNull();
});
