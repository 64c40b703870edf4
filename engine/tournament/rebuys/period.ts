/** The rebuy period, the add-on's break that ends it, and the close of both. */
import { SECOND_MS } from '../../units';
import type { Sale } from '../progress';
import { poolCents } from '../results/field';
import { playersAt } from '../tables/table';
import { recordedMark, tellMilestone, type Tournament } from '../tournament';
import { hasChipsComing } from './purchases';

/** On the level clock. Null once the period is over, and in an event that has none. */
export function rebuysRemainingMs({ rules, progress }: Tournament): number | null {
  if (!rules.rebuys || progress.sale?.phase !== 'rebuys') return null;
  return Math.max(0, rules.rebuys.rebuySeconds * SECOND_MS - progress.levelClock);
}

/** Runs after the level has changed, so that a break in the structure can serve for the add-on. */
export function advanceSale(t: Tournament): void {
  const { sale } = t.progress;
  if (!sale || !t.rules.rebuys) return;
  if (rebuysRemainingMs(t) === 0) {
    if (t.rules.rebuys.addOnChips > 0) openAddOn(t, sale, t.rules.rebuys.addOnSeconds * SECOND_MS);
    else endPeriod(t, sale);
  }
  if (sale.phase === 'closing' && !isAnybodyStillBuying(t, sale)) closeSale(t);
}

/** When any break ends. */
export function endAddOn(t: Tournament): void {
  const { sale } = t.progress;
  if (sale?.phase === 'add-on') endPeriod(t, sale);
}

/** Whoever stores the event must then refund every purchase that the engine has not heard of. */
export function closeSale(t: Tournament): void {
  const { sale } = t.progress;
  if (!sale || sale.phase === 'closed') return;
  sale.phase = 'closed';
  const { rebuys, addOns } = sale;
  tellMilestone(t, {
    type: 'rebuys-closed',
    rebuys,
    addOns,
    poolCents: poolCents(t),
    ...recordedMark(t),
  });
}

function openAddOn(t: Tournament, sale: Sale, breakMs: number): void {
  const { progress } = t;
  const due = (progress.break ??= { durationMs: breakMs, endsAt: null });
  due.durationMs = Math.max(due.durationMs, breakMs);
  if (due.endsAt !== null) due.endsAt = Math.max(due.endsAt, progress.now + breakMs);
  sale.phase = 'add-on';
  tellMilestone(t, { type: 'add-on-opened' });
}

function endPeriod(t: Tournament, sale: Sale): void {
  sale.phase = 'closing';
  sale.lastHand = t.progress.handsDealt;
  t.journal.milestone = true;
}

function isAnybodyStillBuying(t: Tournament, { lastHand }: Sale): boolean {
  for (const table of t.tables.open.values()) {
    if (table.openHand && table.openHand.number <= (lastHand ?? 0)) return true;
    if (playersAt(table).some(hasChipsComing)) return true;
  }
  return false;
}
