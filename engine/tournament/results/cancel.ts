import { firstHeadCents } from '../../event/bounty';
import { costOf } from '../../event/cost';
import { isDecided } from '../../hand/deal';
import { must } from '../../invariant';
import { cancellationPrizes } from '../../prizes/cancellation';
import { shareEnvelopes, withdrawEnvelopes } from '../bounties/envelopes';
import { payBounty } from '../bounties/pay';
import type { Entrant, Entry } from '../entry';
import type { CancelReason } from '../feed';
import { finishHand } from '../hands/hand-end';
import { LESS_BOUNTY } from '../journal';
import { countEntriesAhead } from '../tables/late-entries';
import { admit } from '../tables/seating';
import { recordedMark, tellMilestone, tellPlayer, type Tournament } from '../tournament';
import { oweRefund, rank } from './bust-outs';
import { bestPlaced, rankTheRest, stopPlay } from './ending';
import { computePayouts, ladderInPlay, pay } from './payouts';

/**
 * Everybody gets back what they paid, as do those who are `ahead` of their flight. Only flights are
 * refunded after a bounty has been won. It stands, and comes off the refund of the entry that lost it.
 */
export function cancelAndRefund(
  t: Tournament,
  reason: CancelReason,
  ahead: readonly Entrant[] = [],
): void {
  const { progress, rules } = t;
  const headCents = firstHeadCents(rules.bounty);
  const isGone = ({ status }: Entry): boolean => status === 'out' || status === 'disqualified';
  const collected = new Set(headCents > 0 && progress.prizesPaid ? t.entries.filter(isGone) : []);
  progress.registration = 'closed';
  // From here on no bounty is paid: each goes back with its buy-in.
  progress.outcome = 'cancelled';
  stopPlay(t, 'cancelled');
  for (const entry of [...t.qualified.values(), ...ahead.map((entrant) => admit(t, entrant))]) {
    entry.status = 'out';
    tellPlayer(t, entry);
  }
  countEntriesAhead(t, 0);
  t.qualified.clear();
  t.unranked = [];
  t.unpaid = [];
  for (const entry of t.entries) {
    if (entry.status === 'removed') continue;
    if (collected.has(entry)) {
      const cents = costOf(rules) - headCents;
      t.journal.debts.push({ entryId: entry.id, kind: 'refund', cents, cause: LESS_BOUNTY });
      continue;
    }
    oweRefund(t, entry);
    const grownCents = (entry.notes.bounty?.cents ?? 0) - headCents;
    if (grownCents > 0) payBounty(t, entry, { kind: 'own-bounty', cents: grownCents });
  }
  const less = collected.size > 0 && { lessBounties: true as const };
  tellMilestone(t, { type: 'cancelled', reason, refunded: true, ...less, ...recordedMark(t) });
}

/** Those already out keep their prizes, and the survivors share the rest, with fee and bounty back. */
export function cancelAndPay(t: Tournament, reason: CancelReason = 'admin'): void {
  t.progress.registration = 'closed';
  withdrawEnvelopes(t);
  for (const table of t.tables.open.values()) {
    // The players have seen these pots pushed, so the hand is no longer running.
    if (table.openHand && isDecided(table.openHand.hand)) finishHand(t, table);
  }
  const survivors = stopPlay(t, 'finished');
  rankTheRest(t);
  computePayouts(t);
  shareEnvelopes(t, survivors.length > 0 ? survivors : bestPlaced(t));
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
