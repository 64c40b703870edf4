import type { Read } from '../bots/hard/reads';
import FlatQueue from 'flatqueue';
import type { Decks } from '../cards/deck';
import type { Random } from '../cards/random';
import type { StageName } from '../event/format';
import type { Rules } from '../event/rules';
import { must } from '../invariant';
import type { Ladder } from '../prizes/plan';
import { levelAt, type Level } from '../structures/structure';
import type { Chips, Seat } from '../units';
import type { Entrant, Entry } from './entry';
import type { FeedEvent } from './feed';
import type { Pace } from './hands/pace';
import { emptyJournal, type Journal } from './journal';
import type { Progress } from './progress';
import type { Table } from './tables/table';
import { TableIndex } from './tables/table-index';
import type { NightView } from './views/night-view';
import type { TableEvent } from './views/table-view';

/** What comes from outside the engine, apart from time and the players' commands. */
export interface Dealer {
  /** For seats, buttons and bots. */
  random: Random;
  deck: Decks;
  /** Which of the `unopened` is the event's envelope `number`, if not one drawn by `random`. */
  envelope?: (number: number, unopened: number) => number;
  pace: Pace;
}

/** The stage that follows the one in play, or the one that the break is waiting for. */
export interface NextStage extends StageName {
  /** Milliseconds since 1970. With null, it follows the usual break. */
  startsAt: number | null;
  /** Nothing is in play, and the break lasts until it starts. */
  waiting: boolean;
}

/**
 * What a format decides. Each is a file in `formats/`. An event is `qualifying` in a shootout's
 * earlier rounds and in its flights, and afterwards is played like any other.
 */
export interface FormatPlay {
  /** A director records play. The room deals no card, and resumes, ends and pays nothing unasked. */
  directed: boolean;
  start(t: Tournament, entrants: readonly Entrant[], wallMs: number): void;
  /** What is being played or waited for. Null in an event of one stage. */
  stage(t: Tournament): StageName | null;
  isQualifying(t: Tournament): boolean;
  /** Null when there is no seat to give, and the entry is refunded. */
  lateSeat(t: Tournament, entrant: Entrant): { table: Table; seat: Seat } | null;
  /** Whatever the time. */
  isTooLateToEnter(t: Tournament): boolean;
  /** Settles a registration that is `closing`, given every entry that has no seat. */
  settleEntries(t: Tournament, unseated: readonly Entrant[]): void;
  /** Those who have just gone out while qualifying, and are ranked only when that has ended. */
  noteBustOuts(t: Tournament, entries: Entry[]): void;
  /** Whenever a table is between hands. */
  arrangeTables(t: Tournament): void;
  /** The stage is over as soon as its hands are. */
  isPlayedOut(t: Tournament): boolean;
  /** The blinds rise no further than this for now. */
  lastLevel(t: Tournament): number;
  /** On each of the clock's ticks outside a pause. */
  tick(t: Tournament, wallMs: number): void;
  nextStage(t: Tournament): NextStage | null;
  setNextStart(t: Tournament, at: number): void;
  /** The break before it has run out. */
  beginNextStage(t: Tournament, wallMs: number): void;
  /** A host has loaded the event, which has had none for this long. */
  afterDowntime(t: Tournament, downtimeMs: number): void;
  /** Everybody is about to get back what they paid. */
  beforeRefund(t: Tournament): void;
  /** What it adds to the summary. */
  view(t: Tournament): { inPerson?: NightView };
}

/** A whole event in play. The functions of this folder change it in place. */
export interface Tournament {
  rules: Rules;
  readonly format: FormatPlay;
  readonly dealer: Dealer;
  readonly progress: Progress;
  /** The blinds at `progress.level`. */
  level: Level;
  /** Null until registration has closed and the prizes are fixed. */
  ladder: Ladder | null;
  /** In the order of seating. */
  readonly entries: Entry[];
  /** Each player's latest entry, or on a final day the one that qualified. */
  readonly byPlayer: Map<string, Entry>;
  /** Until the final day: the entry with which each player has come through a flight. */
  readonly qualified: Map<string, Entry>;
  /** The players who are at their seat just now. */
  readonly connected: Set<string>;
  /** Secret: the final table's seats that have asked for a deal, or in talks accepted the offer. */
  readonly willing: Set<Seat>;
  /** What the hard bots have seen of each player. It is not stored, so a new host starts afresh. */
  readonly reads: Map<string, Read>;
  readonly tables: TableIndex;
  /** Tables by `dueAt`. An item whose table has since been given another time is skipped. */
  readonly timers: FlatQueue<Table>;
  /** Out, and waiting for the hand, the round or the flights to settle their order. */
  unranked: Entry[];
  /** Ranked, worst first, and waiting for their place and prize to become final. */
  unpaid: Entry[];
  journal: Journal;
}

/** A tournament with no entries and no tables, for starting or restoring to fill. */
export function emptyTournament(
  rules: Rules,
  format: FormatPlay,
  dealer: Dealer,
  progress: Progress,
): Tournament {
  return {
    rules,
    format,
    dealer,
    progress,
    level: levelAt(rules.structure, progress.level, progress.levelChips),
    ladder: null,
    entries: [],
    byPlayer: new Map(),
    qualified: new Map(),
    connected: new Set(),
    willing: new Set(),
    reads: new Map(),
    tables: new TableIndex(rules.seatsPerTable),
    timers: new FlatQueue(),
    unranked: [],
    unpaid: [],
    journal: emptyJournal(),
  };
}

/** For a preview, which does the act itself to the copy. */
export function copyOf(t: Tournament): Tournament {
  const { format, dealer, tables, timers: _timers, journal: _journal, ...state } = t;
  // In one call, so that the tables of the copy seat its own entries.
  const [data, open] = structuredClone([state, [...tables.open.values()]] as const);
  const copy = { ...emptyTournament(t.rules, format, dealer, data.progress), ...data };
  for (const table of open) copy.tables.add(table);
  return copy;
}

/** Those at the tables, which leaves out what qualifiers are keeping for the final day. */
export function chipsInPlay(progress: Progress): Chips {
  return progress.chipsIssued - progress.chipsRemoved - (progress.flights?.qualifiedChips ?? 0);
}

/** The entry that a player is shown: their latest, or an earlier one if that was refunded. */
export function shownEntry(t: Tournament, playerId: string): Entry | undefined {
  const latest = t.byPlayer.get(playerId);
  if (latest?.status !== 'removed') return latest;
  const kept = (entry: Entry): boolean => entry.playerId === playerId && entry.status !== 'removed';
  return t.entries.findLast(kept) ?? latest;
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

/** For an item of the feed that gives an amount, which in such an event is not credits. */
export function recordedMark({ rules }: Tournament): { recorded?: true } {
  return rules.recordedOnly ? { recorded: true } : {};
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
