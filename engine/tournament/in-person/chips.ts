/** Nobody need count a stack, so an entry's is its latest count, or 0 while there is none. */
import type { Chips } from '../../units';
import type { Entry } from '../entry';
import { tableOf, tellPlayer, type Tournament } from '../tournament';

export const UNCOUNTED: Chips = 0;

export function setCount(t: Tournament, entry: Entry, chips: Chips): void {
  entry.stack = chips;
  tellPlayer(t, entry);
  if (entry.status === 'playing') t.journal.tables.add(tableOf(t, entry));
}
