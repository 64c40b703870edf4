import type { PurchaseKind } from '../../engine/event/rebuys';
import type { Cents, Chips } from '../../engine/units';
import { formatChips, formatCredits } from '../ui/format/numbers';

/** Follows the player's name. */
export function purchaseInWords({ kind, chips }: { kind: PurchaseKind; chips: Chips }): string {
  return `${kind === 'rebuy' ? 'rebuys' : 'takes the add-on'} for ${formatChips(chips)} chips`;
}

export function chipsFor(chips: Chips, cents: Cents): string {
  return `${formatChips(chips)} chips for ${cents === 0 ? 'free' : formatCredits(cents)}`;
}
