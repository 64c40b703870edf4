/** Knockouts, and the bounties that they win. Each entry's bounty is paid out exactly once. */
import { splitKnockout } from '../../event/bounty';
import { must } from '../../invariant';
import { shareEqually } from '../../prizes/apportion';
import type { Cents } from '../../units';
import type { Entry } from '../entry';
import type { Knockout } from '../journal';
import type { Table } from '../tables/table';
import { tellTable, type Tournament } from '../tournament';
import { openEnvelope } from './envelopes';
import { payBounty } from './pay';

/** `winners` won the pot that held the victim's last chips, and their table is told what that paid. */
export function knockOut(t: Tournament, table: Table, victim: Entry, winners: Entry[]): Knockout[] {
  const envelopeCents = openEnvelope(t, winners, victim);
  const knockouts = shareBounty(t, victim, winners, must(table.openHand).number, envelopeCents);
  for (const { winner, paidCents } of knockouts) {
    if (paidCents === 0) continue;
    tellTable(t, table, {
      type: 'bounty-won',
      seat: must(winner.seat),
      from: must(victim.seat),
      paidCents,
      bountyCents: must(winner.notes.bounty).cents,
      ...(envelopeCents !== null && { envelopeCents }),
    });
  }
  return knockouts;
}

/** The winners split the envelope, or else the victim's bounty, if there is one. */
export function shareBounty(
  t: Tournament,
  victim: Entry,
  winners: Entry[],
  hand: number | null,
  envelopeCents: Cents | null = null,
): Knockout[] {
  victim.notes.knockedOutBy = winners.map(({ playerId, bot }) => ({ playerId, bot }));
  const ways = winners.length;
  const shares = shareEqually(envelopeCents ?? victim.notes.bounty?.cents ?? 0, ways);
  const earliestFirst = winners.toSorted((a, b) => a.order - b.order);
  return earliestFirst.map((winner, index) => {
    const shareCents = must(shares[index]);
    const knockout = { hand, victim, winner, ways, ...splitKnockout(t.rules.bounty, shareCents) };
    t.journal.knockouts.push(knockout);
    if (shareCents > 0) {
      must(winner.notes.bounty).cents += knockout.addedCents;
      payBounty(t, winner, { kind: 'bounty', cents: knockout.paidCents, cause: victim.id });
    }
    return knockout;
  });
}

/**
 * Pays the bounty of one whom nobody knocked out to its owner. `refundedCents` of it goes back
 * with their buy-in instead.
 */
export function keepBounty(t: Tournament, entry: Entry, refundedCents: Cents = 0): void {
  const cents = (entry.notes.bounty?.cents ?? 0) - refundedCents;
  if (cents > 0 && t.progress.outcome !== 'cancelled')
    payBounty(t, entry, { kind: 'own-bounty', cents });
}
