/** The floor's cancellation, and its preview, which is the same cancellation done on a copy. */
import { sumOf } from '../../prizes/apportion';
import { hashOf } from '../../shuffle/method';
import type { Cents, Chips } from '../../units';
import type { Entrant } from '../entry';
import { refOf, type PlayerRef } from '../player';
import { cancelAndPay, cancelAndRefund } from '../results/cancel';
import { seatLateEntries } from '../tables/seating';
import { emptyTournament, type Tournament } from '../tournament';

/** By entry. One that is owed nothing may be left out. */
export type OwedCents = Map<string, Cents>;

export interface CancelShare extends PlayerRef {
  entryId: string;
  /** Null for an entry that is out. */
  stack: Chips | null;
  /** Prizes and bounties that it has been paid already, and keeps. */
  wonCents: Cents;
  refundCents: Cents;
  payOutCents: Cents;
}

export interface CancelChoice {
  totalCents: Cents;
  /** For the confirmation to send back. */
  shown: string;
}

export interface CancelPreview {
  entries: number;
  /** The first of them: those still in by chips, then those who are out. */
  shares: CancelShare[];
  /** Null once a prize or a bounty is paid or promised. */
  refund: CancelChoice | null;
  /** Null before the start. */
  payOut: CancelChoice | null;
}

const SHARES_SHOWN = 200;

export function cancelPlay(
  t: Tournament,
  how: { refund: boolean },
  unseated: readonly Entrant[],
): void {
  seatLateEntries(t, unseated);
  (how.refund ? cancelAndRefund : cancelAndPay)(t, 'admin');
}

export function owedOnCancelling(
  t: Tournament,
  how: { refund: boolean },
  unseated: readonly Entrant[],
): OwedCents {
  const copy = copyOf(t);
  cancelPlay(copy, how, unseated);
  const owed: OwedCents = new Map();
  for (const { entryId, cents } of copy.journal.debts)
    owed.set(entryId, (owed.get(entryId) ?? 0) + cents);
  return owed;
}

/** Null if play is over. */
export function previewCancelInPlay(
  t: Tournament,
  unseated: readonly Entrant[],
): CancelPreview | null {
  if (t.progress.outcome) return null;
  const seated = t.entries
    .filter(({ status }) => status !== 'removed')
    .sort(
      (a, b) =>
        (b.outOrder ?? t.progress.entries) - (a.outOrder ?? t.progress.entries) ||
        b.stack - a.stack,
    )
    .map((entry) => ({
      ...entry,
      stack: entry.status === 'playing' && !entry.notes.leaving ? entry.stack : null,
      wonCents: entry.prizeCents + (entry.notes.bounty?.wonCents ?? 0),
    }));
  return previewOf(
    [...unseated.map((entrant) => ({ ...entrant, stack: t.rules.startingStack })), ...seated],
    t.progress.prizesPaid ? null : owedOnCancelling(t, { refund: true }, unseated),
    owedOnCancelling(t, { refund: false }, unseated),
  );
}

export function previewOf(
  entries: (Entrant & { stack?: Chips | null; wonCents?: Cents })[],
  refunds: OwedCents | null,
  payOuts: OwedCents | null,
): CancelPreview {
  const choiceOf = (owed: OwedCents | null): CancelChoice | null =>
    owed && { totalCents: sumOf([...owed.values()]), shown: digestOf(owed) };
  return {
    entries: entries.length,
    shares: entries.slice(0, SHARES_SHOWN).map((entry) => ({
      ...refOf(entry),
      entryId: entry.id,
      stack: entry.stack ?? null,
      wonCents: entry.wonCents ?? 0,
      refundCents: refunds?.get(entry.id) ?? 0,
      payOutCents: payOuts?.get(entry.id) ?? 0,
    })),
    refund: choiceOf(refunds),
    payOut: choiceOf(payOuts),
  };
}

export function digestOf(owed: OwedCents): string {
  return hashOf([...owed].map(String).sort().join(' '));
}

function copyOf(t: Tournament): Tournament {
  const { dealer, tables, timers: _timers, journal: _journal, ...state } = t;
  // In one call, so that the tables of the copy seat its own entries.
  const [data, open] = structuredClone([state, [...tables.open.values()]] as const);
  const copy = { ...emptyTournament(t.rules, dealer, data.progress), ...data };
  for (const table of open) copy.tables.add(table);
  return copy;
}
