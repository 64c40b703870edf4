import { expect, test } from 'vitest';
import { NO_REBUYS } from '../../../engine/event/rebuys';
import { sumOf } from '../../../engine/prizes/apportion';
import { previewCancelInPlay } from '../../../engine/tournament/floor/cancellation';
import { declineRebuy } from '../../../engine/tournament/rebuys/buying';
import { TestEvent } from './test-event';

/** What the preview shows for each entry, having checked that cancelling then pays the same. */
function shownAndPaid(event: TestEvent): number[] {
  const { shares, payOut } = previewCancelInPlay(event.t, []);
  expect(event.floor({ type: 'cancel', refund: false, shown: payOut.shown })).toBeNull();
  const paid = shares.map(({ entryId }) => sumOf(Object.values(event.owed({ id: entryId }))));
  expect(shares.map(({ payOutCents }) => payOutCents)).toEqual(paid);
  return paid;
}

test('a player who is disqualified in mid-hand has no share', () => {
  const event = new TestEvent(4, { buyInCents: 5000, feeCents: 500 }).begin();
  event.floor({ type: 'pause' });
  event.floor({ type: 'disqualify', playerId: 'P2' });
  expect(shownAndPaid(event).sort((a, b) => b - a)).toEqual([7167, 7167, 7166, 0]);
});

test('a player who went out in a paid place while rebuys were sold has that prize', () => {
  const event = new TestEvent(3, {
    buyInCents: 10_000,
    feeCents: 1000,
    prizes: { kind: 'percentages', basisPoints: [5000, 3000, 2000] },
    rebuys: { ...NO_REBUYS, rebuySeconds: 600, maxRebuys: 1, rebuyCents: 10_000, rebuyChips: 5000 },
  }).begin();
  const [loser] = event.knockOut(0);
  declineRebuy(event.t, loser.playerId, event.openHand(0).number);
  event.wait(1);
  expect(loser.status).toBe('out');
  expect(shownAndPaid(event).at(-1)).toBe(6000);
});

test('a confirmation of figures that a hand has since changed cancels nothing', () => {
  const event = new TestEvent(3).begin();
  const { shown } = previewCancelInPlay(event.t, []).payOut;
  event.knockOut(0);
  expect(event.floor({ type: 'cancel', refund: false, shown })).toBe('figures-changed');
  expect(event.t.progress.outcome).toBeNull();
});
