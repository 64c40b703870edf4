/** What becomes of a rebuy or an add-on once it is paid for: its chips arrive, or it is refunded. */
import { offerOf, type Buyer, type PurchaseKind } from '../../event/rebuys';
import type { RecordedPurchase } from '../../history/record';
import { must } from '../../invariant';
import { sumOf } from '../../prizes/apportion';
import type { Cents } from '../../units';
import type { Entry, EntryNotes, Purchase } from '../entry';
import { refOf } from '../player';
import type { Table } from '../tables/table';
import { tellFeed, tellPlayer, tellTable, type Tournament } from '../tournament';

export const COUNTED_AS = { rebuy: 'rebuys', 'add-on': 'addOns' } as const;

export function boughtBy({ notes }: Entry): NonNullable<EntryNotes['bought']> {
  return (notes.bought ??= { rebuys: 0, addOns: 0, incoming: [], lastId: 0 });
}

export function hasChipsComing({ notes }: Entry): boolean {
  return (notes.bought?.incoming.length ?? 0) > 0;
}

export function asBuyer(t: Tournament, { stack, notes }: Entry): Buyer {
  const { rebuys = 0, addOns = 0, incoming = [] } = notes.bought ?? {};
  const incomingChips = sumOf(incoming.map(({ kind }) => offer(t, kind).chips));
  return { stack, deciding: notes.deciding ?? false, incomingChips, rebuys, addOns };
}

/** What the entry has paid for the chips that it has been given. */
export function spentOnChips(t: Tournament, { notes: { bought } }: Entry): Cents {
  if (!bought) return 0;
  return bought.rebuys * offer(t, 'rebuy').cents + bought.addOns * offer(t, 'add-on').cents;
}

/** Only between the entry's hands. The pool grows as the chips arrive. */
export function deliverChips(t: Tournament, entry: Entry, table: Table): RecordedPurchase[] {
  return (entry.notes.bought?.incoming.splice(0) ?? []).map((purchase) => {
    const { kind } = purchase;
    const { cents, chips } = offer(t, kind);
    const sale = must(t.progress.sale);
    const seat = must(entry.seat);
    sale[COUNTED_AS[kind]]++;
    sale.cents += cents;
    entry.stack += chips;
    t.progress.chipsIssued += chips;
    t.journal.purchases.push({ purchase, used: true });
    t.journal.tables.add(table);
    tellPlayer(t, entry);
    tellTable(t, table, { type: 'chips-added', seat, kind, chips });
    tellFeed(t, { type: 'chips-bought', player: refOf(entry), kind, chips });
    return { seat, kind, chips, cents };
  });
}

/** For an entry that leaves play before its chips have arrived. */
export function refundIncoming(t: Tournament, entry: Entry): void {
  for (const purchase of entry.notes.bought?.incoming.splice(0) ?? []) {
    boughtBy(entry)[COUNTED_AS[purchase.kind]]--;
    refundPurchase(t, purchase);
  }
}

export function refundPurchase(t: Tournament, purchase: Purchase): void {
  const { id, entryId, kind } = purchase;
  const { cents } = offer(t, kind);
  t.journal.purchases.push({ purchase, used: false });
  t.journal.debts.push({ entryId, kind: 'purchase-refund', cents, cause: String(id) });
  // The pool on show has counted the purchase since it was paid for.
  t.journal.milestone = true;
}

function offer(t: Tournament, kind: PurchaseKind): ReturnType<typeof offerOf> {
  return offerOf(must(t.rules.rebuys), kind);
}
