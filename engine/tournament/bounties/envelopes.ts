/**
 * A mystery bounty. No order of the envelopes is stored: each is drawn as it is opened, so there is
 * none for anybody to read.
 */

import { must } from '../../invariant';
import { shareEqually, sumOf } from '../../prizes/apportion';
import { countUnopened, fillEnvelopes, openEnvelopeAt } from '../../prizes/envelopes';
import type { Cents } from '../../units';
import type { Entry } from '../entry';
import { refOf } from '../player';
import { isFieldComplete } from '../results/field';
import { tellMilestone, type Tournament } from '../tournament';
import { payBounty } from './pay';

/** Brings them out once the field is complete and small enough. */
export function watchEnvelopes(t: Tournament): void {
  const { bounty } = t.rules;
  const { envelopes, inTheMoney, chop: deal } = t.progress;
  if (bounty.kind !== 'mystery' || envelopes || !isFieldComplete(t)) return;
  // No-shows who have yet to get up are refunded, bounty and all.
  const left = t.progress.entries - t.progress.entriesOut - t.unranked.length;
  const due = bounty.players === null ? inTheMoney || deal.agreed : left <= bounty.players;
  if (due && left > 0) bringOut(t, left);
}

function bringOut(t: Tournament, count: number): void {
  const poolCents = t.rules.bounty.cents * t.progress.entries;
  const tiers = fillEnvelopes(poolCents, count);
  t.progress.envelopes = { tiers, opened: 0 };
  tellMilestone(t, { type: 'envelopes-out', count, poolCents, largestCents: must(tiers[0]).cents });
}

/** Gives what is in the next, for the caller to pay. Null if there is none to open. */
export function openEnvelope(
  t: Tournament,
  by: readonly Entry[],
  victim: Entry | null,
): Cents | null {
  const { envelopes } = t.progress;
  const unopened = envelopes && !envelopes.withdrawn ? countUnopened(envelopes.tiers) : 0;
  if (!envelopes || unopened === 0) return null;
  const number = ++envelopes.opened;
  const index = t.dealer.envelope?.(number, unopened) ?? t.dealer.random.below(unopened);
  const cents = openEnvelopeAt(envelopes.tiers, index);
  tellMilestone(t, {
    type: 'envelope-opened',
    number,
    cents,
    by: by.map(refOf),
    victim: victim && refOf(victim),
  });
  return cents;
}

/** The champion opens the last, and any that were left by a player who was disqualified. */
export function openLastEnvelopes(t: Tournament, champions: readonly Entry[]): void {
  if (t.rules.bounty.kind !== 'mystery') return;
  if (!t.progress.envelopes) bringOut(t, 1);
  let totalCents = 0;
  for (let cents; (cents = openEnvelope(t, champions, null)) !== null;) totalCents += cents;
  payEqually(t, champions, totalCents);
}

/** Before cancelling ends any hand. Its preview would otherwise show the staff the next envelope. */
export function withdrawEnvelopes({ progress }: Tournament): void {
  if (progress.envelopes) progress.envelopes.withdrawn = true;
}

/** On cancelling: what is unopened, or the whole pool if the envelopes never came out. */
export function shareEnvelopes(t: Tournament, among: readonly Entry[]): void {
  if (t.rules.bounty.kind !== 'mystery') return;
  const tiers = t.progress.envelopes?.tiers;
  const unopenedCents = tiers && sumOf(tiers.map(({ cents, unopened }) => cents * unopened));
  payEqually(t, among, unopenedCents ?? t.rules.bounty.cents * t.progress.entries);
}

function payEqually(t: Tournament, entries: readonly Entry[], totalCents: Cents): void {
  const earliestFirst = entries.toSorted((a, b) => a.order - b.order);
  shareEqually(totalCents, entries.length).forEach((cents, index) => {
    if (cents > 0) payBounty(t, must(earliestFirst[index]), { kind: 'own-bounty', cents });
  });
}
