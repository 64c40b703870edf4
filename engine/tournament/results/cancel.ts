import { isDecided } from '../../hand/deal';
import { must } from '../../invariant';
import { cancellationPrizes } from '../../prizes/cancellation';
import type { CancelReason } from '../feed';
import { finishHand } from '../hands/hand-end';
import { tellMilestone, type Tournament } from '../tournament';
import { oweRefund, rank, rankBustOuts } from './bust-outs';
import { stopPlay } from './ending';
import { computePayouts, ladderInPlay, pay } from './payouts';

/** Everybody gets back what they paid. */
export function cancelAndRefund(t: Tournament, reason: CancelReason): void {
  t.progress.registration = 'closed';
  // From here on no bounty is paid: each goes back with its buy-in.
  t.progress.outcome = 'cancelled';
  stopPlay(t, 'cancelled');
  t.unranked = [];
  t.unpaid = [];
  for (const entry of t.entries) if (entry.status !== 'removed') oweRefund(t, entry);
  tellMilestone(t, { type: 'cancelled', reason, refunded: true });
}

/** Those already out keep their prizes, and the survivors share the rest, with fee and bounty back. */
export function cancelAndPay(t: Tournament, reason: CancelReason = 'admin'): void {
  t.progress.registration = 'closed';
  for (const table of t.tables.open.values()) {
    // The players have seen these pots pushed, so the hand is no longer running.
    if (table.openHand && isDecided(table.openHand.hand)) finishHand(t, table);
  }
  const survivors = stopPlay(t, 'finished');
  rankBustOuts(t);
  computePayouts(t);
  t.progress.outcome = 'cancelled';

  const bestFirst = rank(t, survivors, (entry) => entry.stack)
    .reverse()
    .flat();
  const stacks = bestFirst.map((entry) => entry.stack);
  const prizes = cancellationPrizes(ladderInPlay(t), stacks);
  const { feeCents } = t.rules;
  bestFirst.forEach((entry, index) => {
    pay(t, entry, { prizeCents: must(prizes[index]), seatWon: false });
    if (feeCents > 0)
      t.journal.debts.push({ entryId: entry.id, kind: 'fee-refund', cents: feeCents });
  });
  t.unpaid = [];
  tellMilestone(t, { type: 'cancelled', reason, refunded: false });
}
