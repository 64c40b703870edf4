/** A player's part in a deal: asking for talks, and then proposing, accepting or refusing. */
import { must } from '../../invariant';
import { mostToPlayFor, type DealTerms } from '../../prizes/deal';
import type { Entry } from '../entry';
import { resumePlay } from '../hands/between-hands';
import { playingEntry } from '../hands/presence';
import { finish } from '../results/ending';
import { computePayouts } from '../results/payouts';
import { tellMilestone, type Tournament } from '../tournament';
import type { Deal } from './progress';
import { finalists, isUnanimous, mayMakeDeal, methodsOpen, setWilling, startAfresh } from './state';
import { breakOffTalks, makeOffer } from './talks';
import { viewDeal } from './view';

export type DealCommand =
  /** Asks for talks, or takes that back. */
  | { type: 'chop-ask'; round: number; wanted: boolean }
  /** Replaces the offer that it names. It is no acceptance of the new one. */
  | ({ type: 'chop-propose'; round: number; offer: number } & DealTerms)
  | { type: 'chop-accept'; round: number; offer: number }
  /** Names no offer, so that a stream of new ones cannot make it late. */
  | { type: 'chop-refuse'; round: number };

export type DealRefusal =
  | 'not-seated'
  | 'paused'
  | 'chop-not-open'
  | 'chop-moved-on'
  | 'chop-icm-only'
  | 'chop-sum-out-of-range';

export function takeDealCommand(
  t: Tournament,
  playerId: string,
  command: DealCommand,
): DealRefusal | null {
  const entry = playingEntry(t, playerId);
  if (!entry || entry.notes.leaving) return 'not-seated';
  if (!mayMakeDeal(t)) return 'chop-not-open';
  const { chop: deal, now, pause } = t.progress;
  const { talks } = deal;
  if (command.round !== deal.round) return 'chop-moved-on';
  if (command.type === 'chop-ask') return talks ? 'chop-moved-on' : ask(t, entry, command.wanted);
  if (!talks || now >= talks.endsAt) return 'chop-moved-on';

  if (command.type === 'chop-refuse') {
    breakOffTalks(t);
    resumePlay(t);
    return null;
  }
  if (command.offer !== talks.offer) return 'chop-moved-on';
  if (pause?.reason === 'admin' || pause?.reason === 'error') return 'paused';
  if (command.type === 'chop-propose') return propose(t, command, talks.chop);
  setWilling(t, entry, true);
  if (isUnanimous(t)) agree(t, talks.chop);
  return null;
}

function ask(t: Tournament, entry: Entry, wanted: boolean): null {
  const { chop: deal } = t.progress;
  setWilling(t, entry, wanted);
  const askedAmong = t.willing.size > 0 ? finalists(t).length : null;
  const due = isUnanimous(t);
  // The others hear of the first request and of the last, and can count none between.
  if (askedAmong !== deal.askedAmong || due !== deal.due) t.journal.milestone = true;
  Object.assign(deal, { askedAmong, due });
  resumePlay(t);
  return null;
}

function propose(t: Tournament, terms: DealTerms, current: DealTerms): DealRefusal | null {
  const { method, playForCents: cents } = terms;
  if (!methodsOpen(t).includes(method)) return 'chop-icm-only';
  if (!Number.isInteger(cents) || cents < 0 || cents > mostToPlayFor(must(t.ladder))) {
    return 'chop-sum-out-of-range';
  }
  if (method !== current.method || cents !== current.playForCents) makeOffer(t, terms);
  return null;
}

function agree(t: Tournament, deal: Deal): void {
  // Those who went out earlier are paid by the ladder, which the deal is about to replace.
  computePayouts(t);
  startAfresh(t);
  t.progress.chop.agreed = deal;
  t.journal.dealAgreed = true;
  // The shares are promised, so the event can no longer be refunded.
  t.progress.prizesPaid = true;
  tellMilestone(t, { type: 'chop-agreed', ...viewDeal(t, deal) });
  // Envelopes are no part of a deal, and are still to be played for.
  if (deal.playForCents === 0 && t.rules.bounty.kind !== 'mystery') finish(t);
  else resumePlay(t);
}
