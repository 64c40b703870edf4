import { expect, test } from 'vitest';
import { setLevel } from '../../engine/tournament/clock/blinds';
import { takeJournal } from '../../engine/tournament/tournament';
import { Broadcaster } from '../../jobs/host/broadcaster';
import { TestEvent } from '../engine/tournament/test-event';

test('the summary of a finished hand may wait, and that of a new level may not', () => {
  const event = new TestEvent(6).begin();
  takeJournal(event.t);
  const broadcaster = new Broadcaster('t', 1, event.t, []);
  const summaryNow = () => broadcaster.deliveriesFor(takeJournal(event.t)).at(-1);

  event.play(0);
  expect(summaryNow()).toMatchObject({ message: { type: 'event' }, mayWaitMs: 125 });
  setLevel(event.t, 2);
  expect(summaryNow()).toMatchObject({ message: { type: 'event' }, mayWaitMs: 0 });
});
