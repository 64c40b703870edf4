import { firstHeadCents } from '../../event/bounty';
import { costOf } from '../../event/cost';
import { must } from '../../invariant';
import { keepBounty } from '../bounties/knockouts';
import { tiesIn, type Entry } from '../entry';
import { refOf } from '../player';
import { refundIncoming, spentOnChips } from '../rebuys/purchases';
import { standUp } from '../tables/seating';
import type { Table } from '../tables/table';
import { tellFeed, tellPlayer, type Tournament } from '../tournament';
import { isPoolFinal, placeOf } from './field';

export function bustOut(t: Tournament, entry: Entry, table: Table): void {
  entry.status = 'out';
  standUp(t, entry, table);
  t.unranked.push(entry);
}

/** Takes a leaving player's chips out of play. A no-show is refunded and takes no place. */
export function removeFromPlay(t: Tournament, entry: Entry, table: Table): void {
  const reason = must(entry.notes.leaving);
  tellFeed(t, { type: 'removed', player: refOf(entry), reason, chips: entry.stack });
  refundIncoming(t, entry);
  if (entry.notes.knockedOutBy.length === 0) {
    keepBounty(t, entry, reason === 'no-show' ? firstHeadCents(t.rules.bounty) : 0);
  }
  t.progress.chipsRemoved += entry.stack;
  entry.stack = 0;
  entry.status = reason === 'no-show' ? 'removed' : 'disqualified';
  standUp(t, entry, table);
  if (reason === 'no-show') oweRefund(t, entry);
  else t.unranked.push(entry);
}

export function oweRefund(t: Tournament, entry: Entry): void {
  const cents = costOf(t.rules) + spentOnChips(t, entry);
  t.journal.debts.push({ entryId: entry.id, kind: 'refund', cents });
}

/** Ranks those who went out in the same hand, or the same round of hand-for-hand. */
export function settleBustOuts(t: Tournament): void {
  if (t.unranked.length === 0) return;
  if (t.format.isQualifying(t)) {
    const latest = t.unranked.slice(t.unranked.findLastIndex(isOutOfStage) + 1);
    return t.format.noteBustOuts(t, latest);
  }
  const provisional = !isPoolFinal(t);
  for (const tie of rank(t, t.unranked, (entry) => entry.notes.lastStack)) {
    for (const entry of tie) {
      const place = placeOf(t, must(entry.outOrder));
      tellBustOut(t, entry, { place, provisional, tied: tie.length > 1 });
    }
  }
  t.unranked = [];
}

/** Its bust-out has been told, and only the end of the round or of the flights can rank it. */
export function isOutOfStage({ notes }: Entry): boolean {
  return (notes.tiesFor ?? notes.flightOutOrder) !== undefined;
}

/** Ranks all who are out of the stage that has ended, the larger `merit` higher. */
export function rankStage(t: Tournament, merit: (entry: Entry) => number): void {
  rank(t, t.unranked, merit);
  t.unranked = [];
}

export function tellBustOut(
  t: Tournament,
  entry: Entry,
  standing: { place: number; provisional: boolean; tied: boolean; flight?: number },
): void {
  const { bounty, knockedOutBy } = entry.notes;
  tellFeed(t, {
    type: 'bust-out',
    player: refOf(entry),
    ...standing,
    hand: entry.lastHand,
    by: knockedOutBy.map(({ playerId }) => refOf(must(t.byPlayer.get(playerId)))),
    ...(bounty?.cents &&
      entry.status === 'out' &&
      knockedOutBy.length > 0 && { bountyCents: bounty.cents }),
  });
}

export function tiesWorstFirst(
  entries: readonly Entry[],
  merit: (entry: Entry) => number,
): Entry[][] {
  return tiesIn(
    entries.toSorted((a, b) => merit(a) - merit(b) || a.order - b.order),
    merit,
  );
}

/** The larger stack finishes higher, and equal stacks all take the best of their places. */
export function rank(
  t: Tournament,
  entries: readonly Entry[],
  stackOf: (entry: Entry) => number,
): Entry[][] {
  const ties = tiesWorstFirst(entries, stackOf);
  for (const tie of ties) {
    t.progress.entriesOut += tie.length;
    for (const entry of tie) {
      entry.outOrder = t.progress.entriesOut;
      t.unpaid.push(entry);
      tellPlayer(t, entry);
    }
  }
  return ties;
}
