import type { FinishedHand } from '../history/record';
import type { Cents } from '../units';
import type { Entry, Purchase } from './entry';
import type { FeedEvent } from './feed';
import type { Table } from './tables/table';
import type { TableEvent } from './views/table-view';

/** The cause of a refund that leaves out the entry's bounty, and is paid in credits. */
export const LESS_BOUNTY = 'less-bounty';

/** Any other `refund` is all that the entry paid, in the form in which it was paid. */
export interface Debt {
  entryId: string;
  kind: 'prize' | 'seat' | 'refund' | 'fee-refund' | 'bounty' | 'own-bounty' | 'purchase-refund';
  cents: Cents;
  /** Tells an entry's debts of one kind apart: the id of the victim's entry, or of the purchase. */
  cause?: string;
}

/** One winner of the pot that held the victim's last chips, which `ways` players split. */
export interface Knockout {
  /** Null in person. */
  hand: number | null;
  victim: Entry;
  winner: Entry;
  ways: number;
  /** The winner's share of the victim's bounty: what is paid, and what joins their own. */
  paidCents: Cents;
  addedCents: Cents;
}

/**
 * What has changed since the journal was last taken, so that a host stores and tells only that.
 * Entries and tables are the live objects: read them before the engine runs again.
 */
export interface Journal {
  entries: Set<Entry>;
  /** Entries whose player must hear of it: seated, moved, out or paid. */
  seats: Set<Entry>;
  /** Tables whose seating, stacks or button changed. */
  tables: Set<Table>;
  /** Tables where a hand began or ended. */
  openHands: Set<Table>;
  /** Tables whose hand took a step. */
  steps: Set<Table>;
  tableEvents: Map<Table, TableEvent[]>;
  feed: { number: number; event: FeedEvent }[];
  hands: (FinishedHand & { durationMs: number })[];
  knockouts: Knockout[];
  /** `knockouts` are all of the event's, in place of those that are stored. */
  recounted: boolean;
  /** The deal has become final. */
  dealAgreed: boolean;
  /** Those whose chips have arrived, and those that could not be used. */
  purchases: { purchase: Purchase; used: boolean }[];
  /** Hands that were cut short, as far as they had gone. */
  voided: FinishedHand[];
  debts: Debt[];
  /** A shootout's tables as they are drawn, and again when their winners move on. */
  draws: Map<number, { round: number; winner: Entry | null }>;
  /** Entries that were refunded without ever having a seat, and no longer count. */
  turnedAway: number;
  /** Who is willing to deal has changed, which is stored and not told. */
  willing: boolean;
  /** The clock, the status or the prizes changed in a way that everybody must hear of at once. */
  milestone: boolean;
}

export function emptyJournal(): Journal {
  return {
    entries: new Set(),
    seats: new Set(),
    tables: new Set(),
    openHands: new Set(),
    steps: new Set(),
    tableEvents: new Map(),
    feed: [],
    hands: [],
    knockouts: [],
    recounted: false,
    dealAgreed: false,
    purchases: [],
    voided: [],
    debts: [],
    draws: new Map(),
    turnedAway: 0,
    willing: false,
    milestone: false,
  };
}

/** Nothing has changed but the steps of hands in progress. */
export function holdsOnlySteps(journal: Journal): boolean {
  if (journal.willing) return false;
  const { entries, tables, openHands, feed, debts, milestone } = journal;
  return (
    !milestone && entries.size + tables.size + openHands.size + feed.length + debts.length === 0
  );
}
