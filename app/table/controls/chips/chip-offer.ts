import { offerOf, saleRefusal, type PurchaseKind } from '../../../../engine/event/rebuys';
import type { SeatView, Summary } from '../../../../engine/tournament/views/summary-view';
import type { TableView } from '../../../../engine/tournament/views/table-view';
import type { Cents, Chips } from '../../../../engine/units';

export interface ChipOffer {
  kind: PurchaseKind;
  /** Which of the entry's purchases of this kind it would be. */
  number: number;
  cents: Cents;
  chips: Chips;
  /** The hand that waits for the answer of a player who has no chips left. */
  waitingHand: number | null;
  /** In play time, when that is known. */
  endsAt: number | null;
}

/** What the viewer may buy now, the more pressing first. */
export function chipOffers(
  summary: Summary | undefined,
  seat: SeatView | null,
  view: TableView | null,
): ChipOffer[] {
  const sale = summary?.sale;
  const occupant = view?.occupants.find((other) => other.seat === seat?.seat);
  if (!sale || !view || !occupant || !seat?.buyer || seat.status !== 'playing') return [];
  const wait = view.rebuyWait?.seats.includes(occupant.seat) ? view.rebuyWait : null;
  const buyer = { ...seat.buyer, stack: occupant.stack, deciding: wait !== null };

  const kinds: PurchaseKind[] = wait ? ['rebuy'] : ['add-on', 'rebuy'];
  return kinds
    .filter((kind) => saleRefusal(sale.terms, sale.phase, buyer, kind) === null)
    .map((kind) => ({
      kind,
      number: 1 + (kind === 'rebuy' ? buyer.rebuys : buyer.addOns),
      ...offerOf(sale.terms, kind),
      waitingHand: wait && (view.hand?.number ?? null),
      endsAt: wait?.endsAt ?? (sale.phase === 'add-on' ? (summary.break?.endsAt ?? null) : null),
    }));
}

export function keyOf({ kind, number, waitingHand }: ChipOffer): string {
  return `${kind} ${number} ${waitingHand ?? ''}`;
}
