/** The room says what the tables need, and the director says when it has been done. */
import { clockwiseFrom } from '../../hand/button';
import { must } from '../../invariant';
import type { Entry } from '../entry';
import { isFinalTableDue, playersLeft } from '../results/field';
import { isTableSpare, needBalancing } from '../tables/balance';
import { move, randomSeat, sitDown, type Destination } from '../tables/seating';
import { freeSeats, occupiedSeats, type Table } from '../tables/table';
import { tableOf, type Tournament } from '../tournament';
import type { SeatingDue } from '../views/night-view';
import { seatedEntries, spotOf } from './acts';
import type { Move, Spot } from './night';

export function seatingDue(t: Tournament): SeatingDue | null {
  if (playersLeft(t) < 2) return null;
  if (isFinalTableDue(t)) return { type: 'final-table' };
  // Of equals the later table is chosen, so that the advice outlasts a restart.
  const tables = [...t.tables.open.values()].sort((a, b) => a.size - b.size || b.number - a.number);
  const shortest = must(tables[0]);
  if (isTableSpare(t)) return { type: 'break-table', table: shortest.number };
  const longest = must(tables.find(({ size }) => size === tables.at(-1)?.size));
  if (!needBalancing(longest, shortest)) return null;
  return { type: 'balance', from: longest.number, to: shortest.number };
}

/** The free seat that posts the big blind soonest, at the table of the player who is next to post it. */
export function seatForBigBlind(t: Tournament, next: Entry): Destination {
  const table = tableOf(t, next);
  const others = clockwiseFrom(must(next.seat), occupiedSeats(table)).slice(0, -1);
  const lastBigBlind = others.at(-1) ?? must(next.seat);
  return { table, seat: must(clockwiseFrom(lastBigBlind, freeSeats(table))[0]) };
}

export function hasFreeSeat(t: Tournament): boolean {
  return t.tables.seated < t.tables.open.size * t.rules.seatsPerTable;
}

export function tableWithRoom(t: Tournament, number: number): Table | undefined {
  const table = t.tables.open.get(number);
  return table && table.size < t.rules.seatsPerTable ? table : undefined;
}

/** The seat itself if it is free, or else another at its table. Null if that is full or broken. */
export function nearestTo(t: Tournament, spot: Spot): Destination | null {
  const table = tableWithRoom(t, spot.table);
  if (!table) return null;
  return { table, seat: table.seats[spot.seat - 1] ? randomSeat(t, table) : spot.seat };
}

export function putAt(t: Tournament, entry: Entry, to: Destination, from?: Table): void {
  if (entry.seat === null) sitDown(t, entry, to.table, to.seat);
  else move(t, entry, from ?? tableOf(t, entry), to, 'director');
}

/** Gives a function that lists who has changed seats since. */
export function watchSeats(t: Tournament): () => Move[] {
  const before = new Map(seatedEntries(t).map((entry) => [entry.id, spotOf(entry)]));
  return () =>
    seatedEntries(t)
      .map((entry) => ({
        entryId: entry.id,
        from: before.get(entry.id) ?? null,
        to: spotOf(entry),
      }))
      .filter(({ from, to }) => from?.table !== to.table || from.seat !== to.seat);
}
