import FlatQueue from 'flatqueue';
import type { Decks } from '../cards/deck';
import type { Random } from '../cards/random';
import type { SalePhase } from '../event/rebuys';
import type { Rules } from '../event/rules';
import { must } from '../invariant';
import type { Ladder } from '../prizes/plan';
import { levelAt, type Level } from '../structures/structure';
import type { Cents, Chips, Seat } from '../units';
import type { DealProgress } from './deals/progress';
import type { Entry } from './entry';
import type { FeedEvent, PauseReason } from './feed';
import type { Pace } from './hands/pace';
import { emptyJournal, type Journal } from './journal';
import type { Table } from './tables/table';
import { TableIndex } from './tables/table-index';
import type { TableEvent } from './views/table-view';

/** What comes from outside the engine, apart from time and the players' commands. */
export interface Dealer {
  /** For seats, buttons and bots. */
  random: Random;
  deck: Decks;
  pace: Pace;
}

export interface Sale {
  phase: SalePhase;
  /** Once the period is over, the last hand that was dealt in it. */
  lastHand: number | null;
  /** Those whose chips have arrived, and what they have added to the pool. */
  rebuys: number;
  addOns: number;
  cents: Cents;
}

export interface Pause {
  reason: PauseReason;
  waitedMs: number;
  /** How many were at their seats, and when, as the latest wave of players came in. */
  wave?: { seated: number; atMs: number };
}

/** The state that belongs to no table or entry. Plain data, and stored as it is. */
export interface Progress {
  format: 1;
  /** Play time in milliseconds. It stands still in a pause, and while no host has the event. */
  now: number;
  /** Play time less breaks and a deal's talks. Levels and late registration end by this clock. */
  levelClock: number;
  level: number;
  /** The chips in play when the level began, which cap its blinds. */
  levelChips: Chips;
  levelEndsAt: number;
  lateRegistrationEndsAt: number;
  /** `endsAt` is in play time, and null until the last hand before the break has ended. */
  break: { durationMs: number; endsAt: number | null } | null;
  /** Milliseconds since 1970. */
  nextHourlyBreakAt: number | null;
  pause: Pause | null;
  /** `closing` waits for `closeRegistration`, which needs the entries that have no seat yet. */
  registration: 'open' | 'closing' | 'closed';
  /** Only in an event with rebuys or an add-on. */
  sale?: Sale;
  /** Entries that count: no-shows who were removed do not. */
  entries: number;
  entriesOut: number;
  chipsIssued: Chips;
  chipsRemoved: Chips;
  handsDealt: number;
  handsPlayed: number;
  tablesOpened: number;
  feedLength: number;
  handForHand: boolean;
  /** The number of players at which a bubble was last announced. */
  bubble: number | null;
  inTheMoney: boolean;
  /** A prize or a bounty has been paid, so not everybody can be refunded. */
  prizesPaid: boolean;
  finalTable: boolean;
  chop: DealProgress;
  outcome: 'finished' | 'cancelled' | null;
}

/** A whole event in play. The functions of this folder change it in place. */
export interface Tournament {
  rules: Rules;
  readonly dealer: Dealer;
  readonly progress: Progress;
  /** The blinds at `progress.level`. */
  level: Level;
  /** Null until registration has closed and the prizes are fixed. */
  ladder: Ladder | null;
  /** In the order of seating. */
  readonly entries: Entry[];
  /** Each player's latest entry. */
  readonly byPlayer: Map<string, Entry>;
  /** The players who are at their seat just now. */
  readonly connected: Set<string>;
  /** Secret: the final table's seats that have asked for a deal, or in talks accepted the offer. */
  readonly willing: Set<Seat>;
  readonly tables: TableIndex;
  /** Tables by `dueAt`. An item whose table has since been given another time is skipped. */
  readonly timers: FlatQueue<Table>;
  /** Out, and waiting for the hand or the round of hand-for-hand to settle their order. */
  unranked: Entry[];
  /** Ranked, worst first, and waiting for their place and prize to become final. */
  unpaid: Entry[];
  journal: Journal;
}

/** A tournament with no entries and no tables, for starting or restoring to fill. */
export function emptyTournament(rules: Rules, dealer: Dealer, progress: Progress): Tournament {
  return {
    rules,
    dealer,
    progress,
    level: levelAt(rules.structure, progress.level, progress.levelChips),
    ladder: null,
    entries: [],
    byPlayer: new Map(),
    connected: new Set(),
    willing: new Set(),
    tables: new TableIndex(rules.seatsPerTable),
    timers: new FlatQueue(),
    unranked: [],
    unpaid: [],
    journal: emptyJournal(),
  };
}

export function chipsInPlay(progress: Progress): Chips {
  return progress.chipsIssued - progress.chipsRemoved;
}

export function tableOf(t: Tournament, entry: Entry): Table {
  return must(t.tables.open.get(must(entry.table)), 'a player sits at no open table');
}

export function isConnected(t: Tournament, entry: Entry): boolean {
  return entry.bot || t.connected.has(entry.playerId);
}

export function takeJournal(t: Tournament): Journal {
  const { journal } = t;
  t.journal = emptyJournal();
  return journal;
}

export function tellTable(t: Tournament, table: Table, event: TableEvent): void {
  const events = t.journal.tableEvents.get(table);
  if (events) events.push(event);
  else t.journal.tableEvents.set(table, [event]);
}

export function tellFeed(t: Tournament, event: FeedEvent): void {
  t.journal.feed.push({ number: ++t.progress.feedLength, event });
}

export function tellMilestone(t: Tournament, event: FeedEvent): void {
  tellFeed(t, event);
  t.journal.milestone = true;
}

export function tellPlayer(t: Tournament, entry: Entry): void {
  t.journal.entries.add(entry);
  t.journal.seats.add(entry);
}

/** Always in the future, so that even with no pauses a step of time holds a bounded amount of play. */
export function schedule(t: Tournament, table: Table, delayMs: number): void {
  table.dueAt = t.progress.now + Math.max(1, delayMs);
  t.timers.push(table, table.dueAt);
}
