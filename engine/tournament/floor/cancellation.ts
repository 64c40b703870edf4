/** The floor's cancellation, and its preview, which is the same cancellation done on a copy. */
import { isBeforeFinalDay } from '../../event/flights';
import { sumOf } from '../../prizes/apportion';
import { hashOf } from '../../shuffle/method';
import type { Cents, Chips } from '../../units';
import type { Entrant } from '../entry';
import { LESS_BOUNTY, type Debt } from '../journal';
import { refOf, type PlayerRef } from '../player';
import { cancelAndPay, cancelAndRefund } from '../results/cancel';
import { isAhead, seatLateEntries } from '../tables/late-entries';
import { copyOf, type Tournament } from '../tournament';
import type { FloorRefusal } from './commands';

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
  /** Null before the start, and before a final day. */
  payOut: CancelChoice | null;
  /** The entries whose bounty has been won, so that a refund gives them the rest, in credits. */
  lessBounty: string[];
}

const SHARES_SHOWN = 200;

export function cancelPlay(
  t: Tournament,
  how: { refund: boolean },
  unseated: readonly Entrant[],
): void {
  seatLateEntries(t, unseated);
  if (how.refund) t.format.beforeRefund(t);
  if (how.refund)
    cancelAndRefund(
      t,
      'admin',
      unseated.filter((entrant) => isAhead(t, entrant)),
    );
  else cancelAndPay(t, 'admin');
}

/** Until their final day, flights can always be refunded, and have no pool to pay out. */
export function cancelRefusal(t: Tournament, { refund }: { refund: boolean }): FloorRefusal | null {
  // Paying out goes by chips, which a director has no need to count.
  if (t.format.directed) return refund ? null : 'in-person';
  if (isBeforeFinalDay(t.progress.flights?.days)) return refund ? null : 'before-final-day';
  return refund && t.progress.prizesPaid ? 'prizes-already-paid' : null;
}

export function owedOnCancelling(
  t: Tournament,
  how: { refund: boolean },
  unseated: readonly Entrant[],
): OwedCents {
  return owedFor(debtsOnCancelling(t, how, unseated));
}

function debtsOnCancelling(
  t: Tournament,
  how: { refund: boolean },
  unseated: readonly Entrant[],
): Debt[] {
  const copy = copyOf(t);
  cancelPlay(copy, how, unseated);
  return copy.journal.debts;
}

function owedFor(debts: readonly Debt[]): OwedCents {
  const owed: OwedCents = new Map();
  for (const { entryId, cents } of debts) owed.set(entryId, (owed.get(entryId) ?? 0) + cents);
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
      stack:
        ['playing', 'qualified'].includes(entry.status) && !entry.notes.leaving
          ? entry.stack
          : null,
      wonCents: t.progress.prizesPaid ? entry.prizeCents + (entry.notes.bounty?.wonCents ?? 0) : 0,
    }));
  const debtsIf = (refund: boolean): Debt[] | null =>
    cancelRefusal(t, { refund }) ? null : debtsOnCancelling(t, { refund }, unseated);
  const [refunds, payOuts] = [debtsIf(true), debtsIf(false)];
  const preview = previewOf(
    [...unseated.map((entrant) => ({ ...entrant, stack: t.rules.startingStack })), ...seated],
    refunds && owedFor(refunds),
    payOuts && owedFor(payOuts),
  );
  const short = (refunds ?? []).filter(({ cause }) => cause === LESS_BOUNTY);
  return { ...preview, lessBounty: short.map(({ entryId }) => entryId) };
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
    lessBounty: [],
  };
}

export function digestOf(owed: OwedCents): string {
  return hashOf([...owed].map(String).sort().join(' '));
}
