import { pick, shuffled } from '../../cards/random';
import { clockwiseFrom } from '../../hand/button';
import { must } from '../../invariant';
import type { Seat } from '../../units';
import { isFinalTableDue } from '../results/field';
import { tellFeed, type Tournament } from '../tournament';
import { closeTable, move, randomSeatAtShortestTable } from './seating';
import { entryAt, freeSeats, occupiedSeats, playersAt, type Table } from './table';

/** Makes the tables as few, and then as even, as can be done without touching a running hand. */
export function evenTables(t: Tournament): void {
  if (isFinalTableDue(t)) return;
  while (breakOneTable(t));
  while (balanceOnePlayer(t));
}

/** The others have seats for everybody. */
export function isTableSpare({ tables, rules }: Tournament): boolean {
  return tables.open.size > 1 && tables.seated <= (tables.open.size - 1) * rules.seatsPerTable;
}

export function needBalancing(longer: Table, shorter: Table): boolean {
  return longer.size - shorter.size >= 2;
}

function breakOneTable(t: Tournament): boolean {
  const table = isTableSpare(t) && t.tables.shortestIdle();
  if (table) breakTable(t, table);
  return Boolean(table);
}

export function breakTable(t: Tournament, table: Table): void {
  tellFeed(t, { type: 'table-broken', table: table.number });
  closeTable(t, table, () => {
    for (const entry of shuffled(playersAt(table), t.dealer.random)) {
      move(t, entry, table, randomSeatAtShortestTable(t), 'table-broken');
    }
  });
}

/** TDA 12: the next big blind moves, to the seat that will post the big blind soonest. */
function balanceOnePlayer(t: Tournament): boolean {
  const from = t.tables.idleAndLargest();
  const table = t.tables.shortest()[0];
  if (!from || !table || !needBalancing(from, table)) return false;

  const entry = entryAt(from, firstToPostBigBlind(t, from, occupiedSeats(from)));
  move(t, entry, from, { table, seat: firstToPostBigBlind(t, table, freeSeats(table)) }, 'balance');
  return true;
}

/** At a table that has yet to deal, the button is still to be drawn, so any seat may be. */
function firstToPostBigBlind(t: Tournament, table: Table, seats: readonly Seat[]): Seat {
  return must(
    table.positions
      ? clockwiseFrom(table.positions.bigBlind, seats)[0]
      : pick(seats, t.dealer.random),
  );
}
