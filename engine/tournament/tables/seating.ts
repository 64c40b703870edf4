import { pick, shuffled } from '../../cards/random';
import { firstHeadCents } from '../../event/bounty';
import { invariant, must } from '../../invariant';
import type { Seat } from '../../units';
import type { Entrant, Entry } from '../entry';
import type { MoveReason } from '../feed';
import { refOf } from '../player';
import { tellFeed, tellPlayer, tellTable, type Tournament } from '../tournament';
import { viewOccupant } from '../views/snapshots';
import { emptyTable, FINAL_TABLE, freeSeats, isDealtIn, playersAt, type Table } from './table';

/** Counts the entry and issues its chips. It has yet to be given a seat. */
export function admit(t: Tournament, entrant: Entrant): Entry {
  const { startingStack, timeBankMs, disconnectMs, bounty } = t.rules;
  invariant(t.byPlayer.get(entrant.playerId)?.status !== 'playing', 'a player entered twice');
  const entry: Entry = {
    id: entrant.id,
    order: entrant.order,
    playerId: entrant.playerId,
    name: entrant.name,
    bot: entrant.bot,
    byToken: entrant.byToken ?? false,
    ...(entrant.flight && { flight: entrant.flight }),
    status: 'playing',
    // Real chips are not followed, so there a stack is 0 until it is counted.
    stack: t.format.directed ? 0 : startingStack,
    table: null,
    seat: null,
    outOrder: null,
    place: null,
    prizeCents: 0,
    seatWon: false,
    lastHand: null,
    notes: {
      format: 1,
      sittingOut: null,
      timeBankMs,
      timeBankLevel: t.progress.level,
      disconnectMs,
      appeared: entrant.bot,
      movedBecause: null,
      leaving: null,
      lastStack: 0,
      knockedOutBy: [],
      ...(entrant.persona && { persona: entrant.persona }),
      ...(bounty.cents > 0 && { bounty: { cents: firstHeadCents(bounty), wonCents: 0 } }),
    },
  };
  t.entries.push(entry);
  t.byPlayer.set(entry.playerId, entry);
  t.progress.entries++;
  t.progress.chipsIssued += startingStack;
  return entry;
}

export function openTable(t: Tournament, number = ++t.progress.tablesOpened): Table {
  const table = emptyTable(number, t.rules.seatsPerTable, t.progress.now);
  t.tables.add(table);
  t.journal.tables.add(table);
  return table;
}

/** Takes the table out of play, and then lets `vacate` find its players somewhere to go. */
export function closeTable(t: Tournament, table: Table, vacate: () => void): void {
  invariant(table.openHand === null, 'a table closed in mid-hand');
  t.tables.remove(table);
  table.closed = true;
  vacate();
  invariant(table.size === 0, 'a table closed with players at it');
  t.journal.tables.add(table);
  tellTable(t, table, { type: 'table-closed' });
}

export function sitDown(t: Tournament, entry: Entry, table: Table, seat: Seat): void {
  invariant(table.seats[seat - 1] === null, 'the seat is taken');
  table.seats[seat - 1] = entry;
  t.tables.update(table, () => table.size++);
  entry.table = table.number;
  entry.seat = seat;
  t.journal.tables.add(table);
  tellPlayer(t, entry);
  tellTable(t, table, { type: 'sat-down', occupant: viewOccupant(t, entry) });
}

export function standUp(t: Tournament, entry: Entry, table: Table): void {
  invariant(!isDealtIn(table, entry), 'a player left in mid-hand');
  const seat = must(entry.seat);
  table.seats[seat - 1] = null;
  t.tables.update(table, () => table.size--);
  entry.seat = null;
  t.journal.tables.add(table);
  tellPlayer(t, entry);
  tellTable(t, table, { type: 'stood-up', seat });
}

export interface Destination {
  table: Table;
  seat: Seat;
}

export function move(
  t: Tournament,
  entry: Entry,
  from: Table,
  { table, seat }: Destination,
  reason: MoveReason,
): void {
  standUp(t, entry, from);
  entry.notes.movedBecause = reason;
  sitDown(t, entry, table, seat);
  const player = refOf(entry);
  tellFeed(t, { type: 'moved', player, from: from.number, to: table.number, seat, reason });
}

export function randomSeat(t: Tournament, table: Table): Seat {
  return must(pick(freeSeats(table), t.dealer.random), 'the table is full');
}

export function randomSeatAtShortestTable(t: Tournament): Destination {
  const table = must(pick(t.tables.shortest(), t.dealer.random), 'no table is open');
  return { table, seat: randomSeat(t, table) };
}

/** A random seat at a shortest table, and a new table when all are full. */
export function spareSeat(t: Tournament): Destination {
  if (t.tables.seated === t.tables.open.size * t.rules.seatsPerTable) {
    tellFeed(t, { type: 'table-opened', table: openTable(t, spareNumber(t)).number });
  }
  return randomSeatAtShortestTable(t);
}

/** Seats them at random on the fewest tables that hold them, and gives those tables. */
export function drawSeats(t: Tournament, entries: readonly Entry[]): Table[] {
  const tables = openTables(t, Math.ceil(entries.length / t.rules.seatsPerTable));
  shuffled(entries, t.dealer.random).forEach((entry, index) => {
    const table = must(tables[index % tables.length]);
    sitDown(t, entry, table, randomSeat(t, table));
  });
  return tables;
}

/** A lone table that nobody else can join or follow is the final table. */
export function openTables(t: Tournament, count: number): Table[] {
  const { progress } = t;
  progress.finalTable =
    count === 1 && progress.registration === 'closed' && !t.format.isQualifying(t);
  return progress.finalTable
    ? [openTable(t, FINAL_TABLE)]
    : Array.from({ length: count }, () => openTable(t));
}

/** Closes every table, and gives those who were at each. */
export function clearTables(t: Tournament): [Table, Entry[]][] {
  return [...t.tables.open.values()]
    .sort((a, b) => a.number - b.number)
    .map((table) => {
      const players = playersAt(table);
      closeTable(t, table, () => players.forEach((entry) => standUp(t, entry, table)));
      return [table, players];
    });
}

/** Real tables have their numbers on them, so in person one that was broken is used again. */
function spareNumber(t: Tournament): number | undefined {
  if (!t.format.directed) return undefined;
  const numbers = Array.from({ length: t.progress.tablesOpened }, (_, index) => index + 1);
  return numbers.find((number) => !t.tables.open.has(number));
}
