/** What may be bought in play, and by whom. The engine, the ledger and the buttons all ask here. */
import type { Cents, Chips } from '../units';

export interface RebuyTerms {
  /** The period, on the level clock from the start. */
  rebuySeconds: number;
  /** For each entry. With 0, only the add-on is sold. */
  maxRebuys: number;
  rebuyCents: Cents;
  rebuyChips: Chips;
  /** The largest stack that may rebuy. With 0, only a player who has no chips left. */
  rebuyThreshold: Chips;
  addOnCents: Cents;
  /** With 0 there is no add-on, and no break for it. */
  addOnChips: Chips;
  /** The break that ends the period lasts at least this long. */
  addOnSeconds: number;
}

export const PURCHASE_KINDS = ['rebuy', 'add-on'] as const;
export type PurchaseKind = (typeof PURCHASE_KINDS)[number];

/**
 * Rebuys are sold in the period and through the add-on's break. In `closing` the period is over,
 * and only those who lose their last chips in a hand that was dealt during it may still rebuy.
 */
export type SalePhase = 'rebuys' | 'add-on' | 'closing' | 'closed';

export interface Buyer {
  /** As of the last finished hand. */
  stack: Chips;
  /** The table is waiting for this player, who has just lost their last chips. */
  deciding: boolean;
  /** Paid for, and due when the hand ends. */
  incomingChips: Chips;
  /** Incoming ones included. */
  rebuys: number;
  addOns: number;
}

export type SaleRefusal = 'not-on-sale' | 'no-rebuys-left' | 'too-many-chips' | 'add-on-taken';

export function saleRefusal(
  terms: RebuyTerms,
  phase: SalePhase,
  buyer: Buyer,
  kind: PurchaseKind,
): SaleRefusal | null {
  if (kind === 'add-on') {
    if (phase !== 'add-on') return 'not-on-sale';
    return buyer.addOns > 0 ? 'add-on-taken' : null;
  }
  const open = phase === 'closing' ? buyer.deciding : phase !== 'closed';
  if (!open || terms.maxRebuys === 0) return 'not-on-sale';
  if (buyer.rebuys >= terms.maxRebuys) return 'no-rebuys-left';
  const chips = (buyer.deciding ? 0 : buyer.stack) + buyer.incomingChips;
  return chips > terms.rebuyThreshold ? 'too-many-chips' : null;
}

export function offerOf(terms: RebuyTerms, kind: PurchaseKind): { cents: Cents; chips: Chips } {
  return kind === 'rebuy'
    ? { cents: terms.rebuyCents, chips: terms.rebuyChips }
    : { cents: terms.addOnCents, chips: terms.addOnChips };
}

export const NO_REBUYS: RebuyTerms = {
  rebuySeconds: 0,
  maxRebuys: 0,
  rebuyCents: 0,
  rebuyChips: 0,
  rebuyThreshold: 0,
  addOnCents: 0,
  addOnChips: 0,
  addOnSeconds: 0,
};

export const REBUY_FIELDS = Object.keys(NO_REBUYS) as (keyof RebuyTerms)[];

/** Picks them out of an event's settings. Null where nothing is sold. */
export function rebuysOf(settings: RebuyTerms): RebuyTerms | null {
  if (settings.rebuySeconds === 0) return null;
  const picked = REBUY_FIELDS.map((field) => [field, settings[field]] as const);
  return { ...NO_REBUYS, ...Object.fromEntries(picked) };
}

/** The most that one entry can spend on chips. */
export function mostSpentOnChips(terms: RebuyTerms | null): Cents {
  return terms ? terms.maxRebuys * terms.rebuyCents + terms.addOnCents : 0;
}
