import { rank, rankBustOuts } from './bust-outs';
import { refOf, type Entry } from './entry';
import { seatsToWin } from './field';
import { voidHand } from './hand-end';
import { closeTable, standUp } from './seating';
import { playersAt } from './table';
import { tellMilestone, type Tournament } from './tournament';

/** A large satellite has thousands of winners, and the standings list them all. */
const WINNERS_NAMED = 10;

/** Voids the running hands and closes every table. Returns those who still had chips. */
export function stopPlay(t: Tournament, outcome: 'finished' | 'cancelled'): Entry[] {
  const survivors: Entry[] = [];
  for (const table of [...t.floor.tables.values()]) {
    if (table.deal) voidHand(t, table);
    closeTable(t, table, () => {
      for (const entry of playersAt(table)) {
        entry.status = 'out';
        standUp(t, entry, table);
        survivors.push(entry);
      }
    });
  }
  Object.assign(t.progress, { outcome, pause: null, break: null, handForHand: false });
  return survivors;
}

/** Ends the event with its champion, or with a satellite's survivors ranked by chips. */
export function finish(t: Tournament): void {
  const survivors = stopPlay(t, 'finished');
  rankBustOuts(t);
  const bestFirst = rank(t, survivors, (entry) => entry.stack).reverse();
  const winners = bestFirst.flat().slice(0, WINNERS_NAMED).map(refOf);
  tellMilestone(t, { type: 'finished', winners, seats: seatsToWin(t) });
}
