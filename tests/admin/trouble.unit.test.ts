import { expect, test } from 'vitest';
import { troubleOf } from '../../app/floor/trouble';

const RUNNING = { status: 'running', overdue: false, endedAt: null };
const trouble = (pause: string | null, ...stuck: boolean[]) =>
  troubleOf(RUNNING, { summary: { pause }, tables: stuck.map((flag) => ({ stuck: flag })) });

test('an event with no dealer is not put down to a restart', () => {
  expect(troubleOf(RUNNING, null)).toMatch(/^No dealer(?!.*restart)/);
});

test('the floor is called for an error, downtime or a stuck table, and not for its own pause', () => {
  expect(trouble('error', false)).toMatch(/An error paused it/);
  expect(trouble('downtime', false)).toMatch(/after downtime/);
  expect(trouble(null, true, false, true)).toBe('2 tables seem stuck.');
  expect(trouble('admin', false)).toBeNull();
});
