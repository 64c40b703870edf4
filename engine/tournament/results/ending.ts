import { openLastEnvelopes } from '../bounties/envelopes';
import { keepBounty } from '../bounties/knockouts';
import { startAfresh } from '../deals/state';
import type { Entry } from '../entry';
import { voidHand } from '../hands/hand-end';
import { refOf } from '../player';
import { closeSale } from '../rebuys/period';
import { refundIncoming } from '../rebuys/purchases';
import { closeTable, standUp } from '../tables/seating';
import { playersAt } from '../tables/table';
import { tellMilestone, type Tournament } from '../tournament';
import { rank, rankStage, settleBustOuts } from './bust-outs';
import { seatsToWin } from './field';

/** A large satellite has thousands of winners, and the standings list them all. */
export const WINNERS_NAMED = 10;

/**
 * Voids the running hands, closes every table and ends rebuys. Returns those who still had chips,
 * who keep their own bounties unless everybody is to be refunded.
 */
export function stopPlay(t: Tournament, outcome: 'finished' | 'cancelled'): Entry[] {
  startAfresh(t);
  const survivors: Entry[] = [];
  for (const table of [...t.tables.open.values()]) {
    if (table.openHand) voidHand(t, table);
    closeTable(t, table, () => {
      for (const entry of playersAt(table)) {
        refundIncoming(t, entry);
        keepBounty(t, entry);
        entry.status = 'out';
        standUp(t, entry, table);
        survivors.push(entry);
      }
    });
  }
  closeSale(t);
  for (const day of t.progress.flights?.days ?? []) {
    if (day.state === 'coming') day.state = 'cancelled';
    else if (day.state !== 'cancelled') day.state = 'over';
  }
  Object.assign(t.progress, { outcome, pause: null, break: null, handForHand: false });
  return survivors;
}

/** Once play has stopped: all who went out before that. A round that was cut short still ties. */
export function rankTheRest(t: Tournament): void {
  settleBustOuts(t);
  rankStage(t, () => 0);
}

/** Among those who have been ranked. */
export function bestPlaced(t: Tournament): Entry[] {
  return t.entries.filter(({ outOrder }) => outOrder === t.progress.entriesOut);
}

/** Ends the event with its champion, or with the survivors of a satellite or a deal ranked by chips. */
export function finish(t: Tournament): void {
  const survivors = stopPlay(t, 'finished');
  rankTheRest(t);
  const bestFirst = rank(t, survivors, (entry) => entry.stack).reverse();
  openLastEnvelopes(t, bestPlaced(t));
  // A deal pays credits, and its winner is whoever leads.
  const byDeal = t.progress.chop.agreed !== null;
  const winners = (byDeal ? bestFirst.slice(0, 1) : bestFirst)
    .flat()
    .slice(0, WINNERS_NAMED)
    .map(refOf);
  tellMilestone(t, { type: 'finished', winners, seats: byDeal ? 0 : seatsToWin(t) });
}
