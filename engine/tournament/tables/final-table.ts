import { must } from '../../invariant';
import { refOf } from '../player';
import { isFinalTableDue } from '../results/field';
import { tellMilestone, type Tournament } from '../tournament';
import { closeTable, move, openTable, randomSeat, sitDown, standUp } from './seating';
import { FINAL_TABLE, playersAt, type Table } from './table';

/** Once it is due and the last hands have finished, brings everybody to table 0. */
export function formFinalTable(t: Tournament, redraws = t.progress.tablesOpened > 1): void {
  if (!isFinalTableDue(t) || t.tables.handsRunning > 0) return;
  const others = [...t.tables.open.values()];
  const final = openTable(t, FINAL_TABLE);
  const bring = redraws ? redraw : keepSeats;
  for (const table of others) closeTable(t, table, () => bring(t, table, final));
  t.progress.finalTable = true;
  tellMilestone(t, { type: 'final-table', players: playersAt(final).map(refOf) });
}

function redraw(t: Tournament, from: Table, final: Table): void {
  for (const entry of playersAt(from)) {
    move(t, entry, from, { table: final, seat: randomSeat(t, final) }, 'final-table');
  }
}

/** An event that only ever had one table just renumbers it. */
function keepSeats(t: Tournament, from: Table, final: Table): void {
  final.positions = from.positions;
  for (const entry of playersAt(from)) {
    const seat = must(entry.seat);
    standUp(t, entry, from);
    entry.notes.movedBecause = 'final-table';
    sitDown(t, entry, final, seat);
  }
}
