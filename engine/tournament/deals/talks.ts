import { must } from '../../invariant';
import { dealShares, prizesLeft, type DealTerms } from '../../prizes/deal';
import type { Ladder } from '../../prizes/plan';
import { MINUTE_MS } from '../../units';
import type { Entry } from '../entry';
import { tellMilestone, type Tournament } from '../tournament';
import type { Deal } from './progress';
import { finalists, forgetWilling, startAfresh } from './state';

const OFFER_MS = 2 * MINUTE_MS;

/** However many offers are made, so that nobody can hold up the table by making them. */
const TALKS_MS = 5 * MINUTE_MS;

/** Before each hand and on each tick: opens the talks that are due, and ends those that are over. */
export function watchTalks(t: Tournament): void {
  const { chop: deal, now, pause } = t.progress;
  if (deal.askedAmong === null) return;
  const players = finalists(t);
  const somebodyLeft = players.length !== deal.askedAmong;

  if (deal.talks) {
    if (somebodyLeft || now >= deal.talks.endsAt) breakOffTalks(t);
  } else if (!deal.due) {
    // Talks that opened as a player went out would show that they alone had not asked.
    if (somebodyLeft) startAfresh(t);
  } else if (players.every((entry) => entry.bot)) {
    startAfresh(t);
  } else if (!pause && t.tables.handsRunning === 0) {
    deal.askedAmong = players.length;
    makeOffer(t, { method: 'icm', playForCents: 0 });
    tellMilestone(t, { type: 'chop-talks' });
  }
}

/** What each of these players would get for their stack. */
export function dealOn(
  { method, playForCents }: DealTerms,
  ladder: Ladder,
  among: readonly Entry[],
): Deal {
  const players = among.toSorted((a, b) => b.stack - a.stack || a.order - b.order);
  const cents = dealShares(
    { method, playForCents },
    prizesLeft(ladder, players.length),
    players.map(({ stack }) => stack),
  );
  const shares = players.map(({ id, stack }, index) => {
    return { entryId: id, stack, cents: must(cents[index]) };
  });
  return { method, playForCents, shares };
}

/** Puts these terms before everybody. Whoever accepted the last ones must answer again. */
export function makeOffer(t: Tournament, terms: DealTerms): void {
  const { chop: deal, now } = t.progress;
  const openedAt = deal.talks?.openedAt ?? now;
  deal.talks = {
    offer: (deal.talks?.offer ?? 0) + 1,
    chop: dealOn(terms, must(t.ladder), finalists(t)),
    openedAt,
    endsAt: Math.min(now + OFFER_MS, openedAt + TALKS_MS),
  };
  forgetWilling(t);
  t.journal.milestone = true;
}

/** It takes no player and no reason, so it has neither to give away. */
export function breakOffTalks(t: Tournament): void {
  startAfresh(t);
  tellMilestone(t, { type: 'chop-failed' });
}
