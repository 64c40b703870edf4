import { expect, test } from 'vitest';
import { recordOrder } from '../../../engine/tournament/in-person/record';
import { viewSummary } from '../../../engine/tournament/views/snapshots';
import { HOUR_MS, MINUTE_MS } from '../../../engine/units';
import { TestEvent } from './test-event';

function afterOutage(ms: number, started = true) {
  const { t } = new TestEvent(4, { format: { kind: 'in_person' } });
  if (started) recordOrder(t, { key: 'start', seen: 0, command: { type: 'start' } });
  t.format.afterDowntime(t, ms);
  const outage = t.journal.feed.find(({ event }) => event.type === 'outage')?.event;
  const { pause, level } = viewSummary(t);
  return { pause, level: level.level, ranOn: outage?.ranOn };
}

test('the clock catches up on an outage of up to an hour, and after a longer one waits', () => {
  expect(afterOutage(HOUR_MS)).toMatchObject({ pause: null, ranOn: true });
  expect(afterOutage(HOUR_MS).level).toBeGreaterThan(2);
  expect(afterOutage(HOUR_MS + 1)).toEqual({ pause: 'admin', level: 1, ranOn: false });
});

test('an outage does not start a clock that was waiting for the director', () => {
  expect(afterOutage(30 * MINUTE_MS, false)).toEqual({
    pause: 'starting',
    level: 1,
    ranOn: undefined,
  });
});
