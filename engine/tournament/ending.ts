import { keepBounty } from './bounties';
import { rank, rankBustOuts } from './bust-outs';
import { startAfresh } from './chop/state';
import { refOf, type Entry } from './entry';
import { seatsToWin } from './field';
import { voidHand } from './hand-end';
import { refundIncoming } from './purchases';
import { closeSale } from './rebuy-period';
import { closeTable, standUp } from './seating';
import { playersAt } from './table';
import { tellMilestone, type Tournament } from './tournament';

/** A large satellite has thousands of winners, and the standings list them all. */
const WINNERS_NAMED = 10;

/**
 * Voids the running hands, closes every table and ends rebuys. Returns those who still had chips,
 * who keep their own bounties unless everybody is to be refunded.
 */
export function stopPlay(t: Tournament, outcome: 'finished' | 'cancelled'): Entry[] {
  startAfresh(t);
  const survivors: Entry[] = [];
  for (const table of [...t.floor.tables.values()]) {
    if (table.deal) voidHand(t, table);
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
  Object.assign(t.progress, { outcome, pause: null, break: null, handForHand: false });
  return survivors;
}

/** Ends the event with its champion, or with the survivors of a satellite or a chop ranked by chips. */
export function finish(t: Tournament): void {
  const survivors = stopPlay(t, 'finished');
  rankBustOuts(t);
  const bestFirst = rank(t, survivors, (entry) => entry.stack).reverse();
  // A chop pays credits, and its winner is whoever leads.
  const chopped = t.progress.chop.agreed !== null;
  const winners = (chopped ? bestFirst.slice(0, 1) : bestFirst)
    .flat()
    .slice(0, WINNERS_NAMED)
    .map(refOf);
  tellMilestone(t, { type: 'finished', winners, seats: chopped ? 0 : seatsToWin(t) });
}
