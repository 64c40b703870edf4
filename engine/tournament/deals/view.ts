/** What everybody may know of a deal. Nothing here reads who has asked or accepted. */
import { must } from '../../invariant';
import { ladderAfterDeal, mostToPlayFor, prizesLeft } from '../../prizes/deal';
import type { Cents } from '../../units';
import { refOf } from '../player';
import type { Tournament } from '../tournament';
import type { DealStage, DealView } from '../views/deal-view';
import type { Deal } from './progress';
import { finalists, mayMakeDeal, methodsOpen } from './state';

export function viewDealStage(t: Tournament): DealStage | null {
  const { round, askedAmong, due, talks, agreed } = t.progress.chop;
  if (agreed) return { stage: 'agreed', ...viewDeal(t, agreed) };
  if (!mayMakeDeal(t)) return null;
  if (!talks) return { stage: due ? 'due' : askedAmong === null ? 'open' : 'asked', round };
  return {
    stage: 'talks',
    round,
    offer: talks.offer,
    endsAt: talks.endsAt,
    methods: methodsOpen(t),
    mostToPlayForCents: mostToPlayFor(must(t.ladder)),
    ...viewDeal(t, talks.chop),
  };
}

export function viewDeal(t: Tournament, { method, playForCents, shares }: Deal): DealView {
  return {
    method,
    playForCents,
    shares: shares.map(({ entryId, stack, cents }) => {
      return { player: refOf(must(t.entries.find(({ id }) => id === entryId))), stack, cents };
    }),
  };
}

/** What the final table is playing for, one prize for each player. Null until then. */
export function viewPrizesLeft(t: Tournament): Cents[] | null {
  const players = finalists(t).length;
  if (players === 0 || !t.ladder) return null;
  const { agreed } = t.progress.chop;
  return prizesLeft(agreed ? ladderAfterDeal(agreed.playForCents, players) : t.ladder, players);
}
