/** Places and bounties, which follow from the bust-outs that stand, and are owed only once confirmed. */
import { firstHeadCents } from '../../event/bounty';
import { must } from '../../invariant';
import { keepBounty, shareBounty } from '../bounties/knockouts';
import type { Entry } from '../entry';
import { emptyJournal, type Debt } from '../journal';
import { refOf } from '../player';
import { rank, tellBustOut } from '../results/bust-outs';
import { finish } from '../results/ending';
import { isDownToWinners, placeOf } from '../results/field';
import { computePayouts } from '../results/payouts';
import { tellMilestone, tellPlayer, type Tournament } from '../tournament';
import { bustOutOrder, entryOf, nightOf } from './acts';
import type { BustOut } from './night';

/** Plays the bust-outs again from the first, and gives the bounties that they would pay. */
export function recount(t: Tournament): Debt[] {
  const { journal, progress } = t;
  const standingOf = ({ outOrder, notes }: Entry): string =>
    JSON.stringify([outOrder, notes.bounty, notes.knockedOutBy]);
  const before = t.entries.map(standingOf);

  t.journal = emptyJournal();
  t.unranked = [];
  t.unpaid = [];
  progress.entriesOut = 0;
  for (const entry of t.entries) {
    entry.outOrder = null;
    entry.notes.knockedOutBy = [];
    entry.notes.bounty &&= { cents: firstHeadCents(t.rules.bounty), wonCents: 0 };
  }
  for (const tie of bustOutOrder(t)) {
    const victims = tie.map(({ entryId, by }) => {
      const victim = entryOf(t, entryId);
      const winners = by.map((id) => entryOf(t, id));
      if (winners.length > 0) shareBounty(t, victim, winners, null);
      else keepBounty(t, victim);
      return victim;
    });
    rank(t, victims, () => 0);
  }
  const { knockouts, debts } = t.journal;

  t.journal = Object.assign(journal, { knockouts, recounted: true });
  progress.prizesPaid = false;
  t.entries.forEach((entry, index) => {
    if (standingOf(entry) !== before[index]) tellPlayer(t, entry);
  });
  return debts;
}

export function tellOut(t: Tournament, entry: Entry): void {
  const tied = t.entries.some((other) => other !== entry && other.outOrder === entry.outOrder);
  tellBustOut(t, entry, { place: placeOf(t, must(entry.outOrder)), provisional: true, tied });
}

/** Recounts, and has the feed strike out and tell again each bust-out whose `story` that changes. */
export function recountAndRetell(t: Tournament, story: (entry: Entry) => unknown): void {
  const acts = bustOutOrder(t).flat();
  const storyOf = ({ entryId }: BustOut): string => JSON.stringify(story(entryOf(t, entryId)));
  const before = acts.map(storyOf);
  recount(t);
  for (const act of acts.filter((each, index) => storyOf(each) !== before[index])) {
    const entry = entryOf(t, act.entryId);
    const items = act.items.slice(0, 1);
    const player = refOf(entry);
    tellMilestone(t, { type: 'undone', act: 'bust-out', player, items, corrected: true });
    tellOut(t, entry);
    act.items[0] = t.progress.feedLength;
  }
}

/** Nothing has been paid, so before a refund every result is struck out. */
export function strikeResults(t: Tournament): void {
  nightOf(t).acts = [];
  t.progress.chop.agreed = null;
  recount(t);
}

export function isDecided(t: Tournament): boolean {
  const { agreed } = t.progress.chop;
  if (!nightOf(t).started || t.progress.registration !== 'closed') return false;
  return isDownToWinners(t) || agreed?.playForCents === 0;
}

/** Ends the event, and records all that it owes. */
export function confirm(t: Tournament): void {
  const { chop } = t.progress;
  const { agreed } = chop;
  t.journal.debts.push(...recount(t));
  finish(t);
  if (agreed) {
    // Those who went out before the deal are paid by the ladder that it replaced.
    const inDeal = ({ id }: Entry): boolean => agreed.shares.some(({ entryId }) => entryId === id);
    const dealtIn = t.unpaid.filter(inDeal);
    t.unpaid = t.unpaid.filter((entry) => !inDeal(entry));
    chop.agreed = null;
    computePayouts(t);
    chop.agreed = agreed;
    t.unpaid = dealtIn;
    t.journal.dealAgreed = true;
  }
  computePayouts(t);
}
