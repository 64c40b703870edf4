/** A player's part in a chop: asking for talks, and then proposing, accepting or refusing. */
import { must } from '../../invariant';
import { mostToPlayFor, type ChopTerms } from '../../prizes/chop';
import { resumePlay } from '../between-hands';
import { finish } from '../ending';
import type { Entry } from '../entry';
import { computePayouts } from '../payouts';
import { playingEntry } from '../presence';
import { tellMilestone, type Tournament } from '../tournament';
import {
  finalists,
  isUnanimous,
  mayChop,
  methodsOpen,
  setWilling,
  startAfresh,
  type Chop,
} from './state';
import { breakOffTalks, makeOffer } from './talks';
import { viewChop } from './view';

export type ChopCommand =
  /** Asks for talks, or takes that back. */
  | { type: 'chop-ask'; round: number; wanted: boolean }
  /** Replaces the offer that it names. It is no acceptance of the new one. */
  | ({ type: 'chop-propose'; round: number; offer: number } & ChopTerms)
  | { type: 'chop-accept'; round: number; offer: number }
  /** Names no offer, so that a stream of new ones cannot make it late. */
  | { type: 'chop-refuse'; round: number };

export type ChopRefusal =
  | 'not-seated'
  | 'paused'
  | 'chop-not-open'
  | 'chop-moved-on'
  | 'chop-icm-only'
  | 'chop-sum-out-of-range';

export function playChop(
  t: Tournament,
  playerId: string,
  command: ChopCommand,
): ChopRefusal | null {
  const entry = playingEntry(t, playerId);
  if (!entry || entry.notes.leaving) return 'not-seated';
  if (!mayChop(t)) return 'chop-not-open';
  const { chop, now, pause } = t.progress;
  const { talks } = chop;
  if (command.round !== chop.round) return 'chop-moved-on';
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
  const { chop } = t.progress;
  setWilling(t, entry, wanted);
  const askedAmong = t.willing.size > 0 ? finalists(t).length : null;
  const due = isUnanimous(t);
  // The others hear of the first request and of the last, and can count none between.
  if (askedAmong !== chop.askedAmong || due !== chop.due) t.journal.milestone = true;
  Object.assign(chop, { askedAmong, due });
  resumePlay(t);
  return null;
}

function propose(t: Tournament, terms: ChopTerms, current: ChopTerms): ChopRefusal | null {
  const { method, playForCents: cents } = terms;
  if (!methodsOpen(t).includes(method)) return 'chop-icm-only';
  if (!Number.isInteger(cents) || cents < 0 || cents > mostToPlayFor(must(t.ladder))) {
    return 'chop-sum-out-of-range';
  }
  if (method !== current.method || cents !== current.playForCents) makeOffer(t, terms);
  return null;
}

function agree(t: Tournament, chop: Chop): void {
  // Those who went out earlier are paid by the ladder, which the chop is about to replace.
  computePayouts(t);
  startAfresh(t);
  t.progress.chop.agreed = chop;
  // The shares are promised, so the event can no longer be refunded.
  t.progress.prizesPaid = true;
  tellMilestone(t, { type: 'chop-agreed', ...viewChop(t, chop) });
  if (chop.playForCents === 0) finish(t);
  else resumePlay(t);
}
