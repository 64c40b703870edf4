import { expect, test } from 'vitest';
import { isDecided } from '../../engine/hand/deal';
import { previewCancelInPlay } from '../../engine/tournament/floor/cancellation';
import { viewFloor, viewSeat, viewSummary } from '../../engine/tournament/views/snapshots';
import { TestEvent } from '../engine/tournament/test-event';

/** The same event and the same cards, with the largest envelope or the smallest to come first. */
function eventWith(first: 'largest' | 'smallest'): TestEvent {
  const event = new TestEvent(4, { bounty: { kind: 'mystery', cents: 400, players: 4 } });
  event.t.dealer.envelope = (_number, unopened) => (first === 'largest' ? 0 : unopened - 1);
  return event.begin();
}

/** All that is stored of it, sent to anybody, or shown to the staff. */
function known({ t }: TestEvent): string {
  const seats = t.entries.map((entry) => viewSeat(t, entry));
  const seen = [viewSummary(t), seats, viewFloor(t), previewCancelInPlay(t, [])];
  return JSON.stringify([t.progress, t.entries, t.journal.feed, t.journal.debts, seen]);
}

test('nothing that is stored or shown depends on the envelopes’ order, until one is opened', () => {
  const events = [eventWith('largest'), eventWith('smallest')];
  expect(events[0].summary.mystery.envelopes).toHaveLength(3);
  let decided = false;
  while (events[0].feed('envelope-opened').length === 0) {
    expect(known(events[0])).toBe(known(events[1]));
    // The pots are pushed and the knockout is certain, and a cancellation would end this hand.
    decided ||= isDecided(events[0].openHand(0).hand);
    for (const event of events) {
      const legal = event.openHand(0).turn?.legal;
      if (!legal) event.wait(500);
      else event.act(0, legal.raise ? { type: 'raise', to: legal.raise.max } : { type: 'call' });
    }
  }
  expect(decided).toBe(true);
  expect(known(events[0])).not.toBe(known(events[1]));
});
