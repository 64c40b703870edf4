import type { Deck } from '../cards/deck';
import type { Rules } from '../event/rules';
import type { HandSetup, Positions, Step } from '../hand/hand';
import { restoreHand } from '../hand/restore';
import { must } from '../invariant';
import type { Ladder } from '../prizes/plan';
import type { Seat } from '../units';
import type { Entry } from './entry';
import { FORMAT_PLAY } from './formats/formats';
import { afterHand } from './hands/between-hands';
import { continueHand } from './hands/dealing';
import { emptyJournal } from './journal';
import type { Progress } from './progress';
import { isOutOfStage } from './results/bust-outs';
import { emptyTable, type OpenHand, type Table } from './tables/table';
import { emptyTournament, type Dealer, type Tournament } from './tournament';

/** What is fixed when a hand is dealt, apart from its deck. */
export interface HandHeader {
  format: 1;
  number: number;
  level: number;
  startedAt: number;
  setup: HandSetup;
}

export interface StoredTable {
  number: number;
  positions: Positions | null;
  openHand: { header: HandHeader; deck: Deck; steps: Step[] } | null;
}

/** All that a host must keep. The seating follows from the entries. */
export interface StoredTournament {
  progress: Progress;
  ladder: Ladder | null;
  /** Every entry that has had a seat. */
  entries: Entry[];
  willing: Seat[];
  /** The open tables. */
  tables: StoredTable[];
}

export function headerOf({ number, level, startedAt, hand }: OpenHand): HandHeader {
  return { format: 1, number, level, startedAt, setup: hand.setup };
}

/**
 * Takes over the stored objects and replays each table's current hand. Nobody is connected yet,
 * and whoever was to act gets a whole new action clock.
 */
export function restoreTournament(
  rules: Rules,
  stored: StoredTournament,
  dealer: Dealer,
): Tournament {
  const t = emptyTournament(rules, FORMAT_PLAY[rules.format.kind], dealer, stored.progress);
  t.ladder = stored.ladder;
  for (const seat of stored.willing) t.willing.add(seat);
  const tables = new Map(stored.tables.map((table) => [table.number, restoreTable(t, table)]));

  for (const entry of stored.entries.toSorted((a, b) => a.order - b.order)) {
    t.entries.push(entry);
    if (!t.byPlayer.get(entry.playerId)?.notes.finalDay) t.byPlayer.set(entry.playerId, entry);
    if (entry.status === 'playing') {
      const table = must(tables.get(must(entry.table)), 'a stored player has no open table');
      table.seats[must(entry.seat) - 1] = entry;
      table.size++;
    } else if (entry.status === 'qualified') {
      t.qualified.set(entry.playerId, entry);
    } else if (entry.status !== 'removed' && t.progress.outcome !== 'cancelled') {
      if (entry.outOrder === null) t.unranked.push(entry);
      else if (entry.place === null) t.unpaid.push(entry);
    }
  }
  t.unpaid.sort((a, b) => must(a.outOrder) - must(b.outOrder));

  for (const table of tables.values()) {
    t.tables.add(table);
    if (table.openHand) continueHand(t, table);
  }
  t.journal = emptyJournal();
  // A round of hand-for-hand whose last hands were voided while it was stored has ended.
  if (!t.unranked.every(isOutOfStage)) afterHand(t);
  return t;
}

function restoreTable(t: Tournament, { number, positions, openHand }: StoredTable): Table {
  const table = emptyTable(number, t.rules.seatsPerTable, t.progress.now);
  table.positions = positions;
  if (openHand) {
    const { setup, number, level, startedAt } = openHand.header;
    const hand = restoreHand(setup, openHand.deck, openHand.steps);
    const published = hand.events.length;
    table.openHand = { hand, number, level, startedAt, published, turn: null, extended: false };
  }
  return table;
}
