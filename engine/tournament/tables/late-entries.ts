/** Entries that are made once the event has started. */

import { must } from '../../invariant';
import type { Entrant } from '../entry';
import { refOf } from '../player';
import { oweRefund } from '../results/bust-outs';
import { shownEntry, tellFeed, tellPlayer, type Tournament } from '../tournament';
import { admit, sitDown } from './seating';
import { playersAt } from './table';

/** Leaves out those who have been given a seat since the entrants were read. */
export function stillUnseated(t: Tournament, entrants: readonly Entrant[]): Entrant[] {
  return entrants.filter(({ playerId, order }) => {
    return order > (t.progress.inPerson?.lastOrder ?? t.byPlayer.get(playerId)?.order ?? -Infinity);
  });
}

/** The entry is for a flight that has yet to start. */
export function isAhead({ progress }: Tournament, { flight }: Entrant): boolean {
  return !!flight && progress.flights?.days[flight - 1]?.state === 'coming';
}

/** They are in the pool that everybody is shown, though they may still unregister. */
export function countEntriesAhead(t: Tournament, count: number): void {
  const { flights } = t.progress;
  if (!flights || flights.entriesAhead === count) return;
  flights.entriesAhead = count;
  t.journal.milestone = true;
}

/** Those who are ahead of their flight are left to wait. */
export function seatLateEntries(t: Tournament, entrants: readonly Entrant[]): void {
  for (const entrant of entrants) {
    if (isAhead(t, entrant)) continue;
    const place = t.format.lateSeat(t, entrant);
    if (!place) {
      turnAway(t, entrant);
      tellFeed(t, { type: 'turned-away', player: refOf(entrant) });
      continue;
    }
    const entry = admit(t, entrant);
    // Whoever enters during play has shown up, even if registration closes before their page loads.
    entry.notes.appeared = true;
    const { table, seat } = place;
    sitDown(t, entry, table, seat);
    // One who had a bye has an opponent after all.
    if (t.progress.round) for (const player of playersAt(table)) tellPlayer(t, player);
    tellFeed(t, { type: 'late-entry', player: refOf(entry), table: table.number, seat });
  }
}

/** Refunds an entry that never had a seat. */
export function turnAway(t: Tournament, entrant: Entrant): void {
  const entry = admit(t, entrant);
  t.progress.entries--;
  t.progress.chipsRemoved += entry.stack;
  Object.assign(entry, { status: 'removed', stack: 0 });
  oweRefund(t, entry);
  tellPlayer(t, entry);
  tellPlayer(t, must(shownEntry(t, entry.playerId)));
  t.journal.turnedAway++;
  t.journal.milestone = true;
}
