/** The draw of a heads-up shootout. A round's tables, in order of number, run from top to bottom. */

import { shuffled } from '../../cards/random';
import { seedOrder } from '../../event/rounds';
import { must } from '../../invariant';
import type { Entrant, Entry } from '../entry';
import { admit, openTables, randomSeat, sitDown } from '../tables/seating';
import type { Table } from '../tables/table';
import type { Tournament } from '../tournament';

export function drawBracket(t: Tournament, entrants: readonly Entrant[]): Table[] {
  const tables = openTables(t, must(t.progress.round).tables);
  const admitted = entrants.map((entrant) => ({ ...entrant, entry: admit(t, entrant) }));
  // Those who share a place, and those with none, are left in random order.
  const place = ({ seasonPlace }: Entrant): number => seasonPlace ?? Number.MAX_SAFE_INTEGER;
  const seeded = shuffled(admitted, t.dealer.random).sort((a, b) => place(a) - place(b));
  seedOrder(2 * tables.length).forEach((seed, line) => {
    const player = seeded[seed - 1];
    if (!player) return;
    if (player.seasonPlace) player.entry.notes.seed = seed;
    const table = must(tables[Math.floor(line / 2)]);
    sitDown(t, player.entry, table, randomSeat(t, table));
  });
  return tables;
}

/** A late entry is the next seed, and so takes the bye of the lowest seed who has one. */
export function tableOfNextSeed(t: Tournament): Table | undefined {
  const line = seedOrder(must(t.progress.round).drawSize).indexOf(t.progress.entries + 1);
  // The first round's tables are numbered from 1.
  return t.tables.open.get(Math.floor(line / 2) + 1);
}

/** The winners of two neighbouring tables meet. One whose neighbour has none goes through again. */
export function pairWinners(t: Tournament, byTable: readonly Entry[][]): Table[] {
  const tables = openTables(t, must(t.progress.round).tables);
  byTable.forEach(([winner], line) => {
    const table = must(tables[Math.floor(line / 2)]);
    if (winner) sitDown(t, winner, table, randomSeat(t, table));
  });
  return tables;
}
