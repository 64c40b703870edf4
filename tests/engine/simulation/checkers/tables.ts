import { demand, eventOf, nextSeat, type Checker, type Room, type Table } from './room';

const sizesOf = (tables: Table[]) => tables.map((table) => table.seats.size);

function fitsOneTableFewer(room: Room): boolean {
  return (
    room.openTables.length > 1 &&
    room.left <= (room.openTables.length - 1) * room.rules.seatsPerTable
  );
}

/** A table between hands must be dealt with before it plays on. */
function demandNothingDue(room: Room, table: Table): void {
  const sizes = sizesOf(room.openTables);
  const { size } = table.seats;
  demand(!fitsOneTableFewer(room), 'a table should have been broken');
  demand(size < Math.max(...sizes) || size - Math.min(...sizes) < 2, 'a player should have moved');
}

/** Tables are as few and as even as the rules require. */
export const tables: Checker = (room) => (line) => {
  if (eventOf(line, 'started')) {
    const sizes = sizesOf(room.openTables);
    demand(sizes.length === Math.ceil(room.left / room.rules.seatsPerTable), 'too many tables');
    demand(Math.max(...sizes) - Math.min(...sizes) <= 1, 'an uneven draw');
  }
  if (eventOf(line, 'hand-started')) demandNothingDue(room, room.tableOf(line));

  const balanced = line.kind === 'settled' && ['jobs', 'balance'].includes(room.step.type);
  if (balanced && !room.midRound && !room.finalTableDue && !room.stopped) {
    for (const table of room.openTables) if (!table.hand) demandNothingDue(room, table);
  }
};

/** Which table breaks, who moves, and to which seat. */
export const moves: Checker = (room) => (line) => {
  const demandShortest = (number: number) => {
    const before = room.table(number).seats.size - 1;
    demand(Math.min(...sizesOf(room.openTables)) >= before, 'not seated at a shortest table');
  };

  const broken = eventOf(line, 'table-broken');
  if (broken) {
    const table = room.table(broken.table);
    const idle = room.openTables.filter(({ hand }) => !hand);
    demand(fitsOneTableFewer(room), 'a table broke too soon');
    demand(!table.hand, 'a table broke in mid-hand');
    demand(table.seats.size === Math.min(...sizesOf(idle)), 'not the smallest table broke');
  }
  if (eventOf(line, 'table-opened')) {
    const full = room.left === room.openTables.length * room.rules.seatsPerTable;
    demand(full, 'a table opened while there was a free seat');
  }
  const late = eventOf(line, 'late-entry');
  if (late) demandShortest(late.table);

  const moved = eventOf(line, 'moved');
  if (!moved || moved.reason === 'final-table') return;
  demandShortest(moved.to);
  const [from, to] = [room.table(moved.from), room.table(moved.to)];
  if (moved.reason === 'table-broken') {
    return demand(!room.openTables.includes(from), 'moved from a table that did not break');
  }

  const [larger, smaller] = [from.seats.size + 1, to.seats.size - 1];
  const others = room.openTables.filter((table) => table !== to);
  demand(!fitsOneTableFewer(room), 'balanced before breaking');
  demand(!from.hand, 'moved from a table in mid-hand');
  demand(larger >= Math.max(...sizesOf(others)), 'not moved from a largest table');
  demand(larger - smaller >= 2, 'moved between tables that were even');
  if (from.positions) {
    const vacated = room.players.get(moved.player.playerId).from.seat;
    const due = nextSeat(from.positions.bigBlind, [...from.seats.keys(), vacated]);
    demand(vacated === due, 'not the next big blind moved');
  }
  if (to.positions) {
    const all = Array.from({ length: room.rules.seatsPerTable }, (_, index) => index + 1);
    const free = all.filter((seat) => seat === moved.seat || !to.seats.has(seat));
    demand(moved.seat === nextSeat(to.positions.bigBlind, free), 'not the seat that posts soonest');
    demand(moved.seat !== to.positions.bigBlind || smaller < 2, 'moved into the small blind');
  }
};

/** In hand-for-hand, every table deals one hand together, and nothing is settled until all end. */
export const handForHand: Checker = (room) => {
  let dealing = false;
  return (line) => {
    if (eventOf(line, 'hand-started')) {
      demand(dealing || !room.midRound, 'a hand began in the middle of a round');
      dealing = room.handForHand;
    } else if (dealing && (line.kind === 'settled' || eventOf(line, 'hand-ended'))) {
      dealing = false;
      const sittingIdle = room.openTables.some(({ hand, seats }) => !hand && seats.size >= 2);
      demand(!sittingIdle, 'a table missed a round');
    }
    if (eventOf(line, 'moved') ?? eventOf(line, 'table-broken') ?? eventOf(line, 'bust-out')) {
      demand(!room.midRound, 'a move or a place was settled in the middle of a round');
    }
  };
};

/** Table 0 forms once registration has closed and all fit, with a redraw if there were several. */
export const finalTable: Checker = (room) => {
  const redrawn = new Set<string>();
  return (line) => {
    const moved = eventOf(line, 'moved');
    if (moved?.reason === 'final-table') redrawn.add(moved.player.playerId);
    if (eventOf(line, 'hand-started')) {
      const atFinalTable = room.tableOf(line).number === 0;
      demand(atFinalTable === room.finalTableDue, 'the final table is early or late');
    }
    const formed = eventOf(line, 'final-table');
    if (!formed) return;
    const { seats } = room.table(0);
    demand(room.finalTableDue && room.running === 0, 'the final table formed too soon');
    demand(room.tables.size === 1 && seats.size === room.left, 'not all are at the final table');
    demand(formed.players.length === room.left, 'the final table is announced wrongly');
    for (const [seat, { playerId, from }] of seats) {
      if (room.tablesEver > 1) demand(redrawn.has(playerId), 'a seat was not redrawn');
      else demand(seat === (from?.seat ?? seat), 'a single table was redrawn');
    }
  };
};
