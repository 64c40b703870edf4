/** Buying chips in play. The credits have been paid by the time that the engine hears of it. */
import { saleRefusal, type PurchaseKind } from '../../event/rebuys';
import { must } from '../../invariant';
import type { Entry, Purchase } from '../entry';
import { finishIfDecided } from '../hands/between-hands';
import { playingEntry } from '../hands/presence';
import { watchBubble } from '../results/bubble';
import { isDealtIn, playersAt } from '../tables/table';
import { tableOf, tellPlayer, type Tournament } from '../tournament';
import { asBuyer, boughtBy, COUNTED_AS, deliverChips, refundPurchase } from './purchases';
import { stopWaitingFor } from './wait';

/** Takes them earliest first. One that has been taken before changes nothing. */
export function takePurchases(t: Tournament, purchases: readonly Purchase[]): void {
  const { sale } = t.progress;
  // Closing has refunded whatever had not been taken by then.
  if (!sale || sale.phase === 'closed' || purchases.length === 0) return;
  for (const purchase of purchases) take(t, purchase);
  // A larger pool may hold another seat.
  if (!finishIfDecided(t)) watchBubble(t);
}

function take(t: Tournament, purchase: Purchase): void {
  const { id, playerId, entryId, kind } = purchase;
  const latest = t.byPlayer.get(playerId);
  const entry = latest?.id === entryId ? latest : must(t.entries.find((e) => e.id === entryId));
  const bought = boughtBy(entry);
  if (id <= bought.lastId) return;
  bought.lastId = id;
  tellPlayer(t, entry);
  if (!mayBuy(t, entry, kind)) return refundPurchase(t, purchase);

  entry.notes.appeared = true;
  bought[COUNTED_AS[kind]]++;
  bought.incoming.push({ id, playerId, entryId, kind });
  const table = tableOf(t, entry);
  if (!isDealtIn(table, entry)) deliverChips(t, entry, table);
  stopWaitingFor(t, entry);
}

function mayBuy(t: Tournament, entry: Entry, kind: PurchaseKind): boolean {
  if (entry.status !== 'playing' || entry.notes.leaving) return false;
  const { phase } = must(t.progress.sale);
  return saleRefusal(must(t.rules.rebuys), phase, asBuyer(t, entry), kind) === null;
}

/** Names its hand, so that a late one cannot give up a later chance. */
export function declineRebuy(
  t: Tournament,
  playerId: string,
  hand: number,
): 'not-seated' | 'turn-over' | null {
  const entry = playingEntry(t, playerId);
  if (!entry) return 'not-seated';
  const { openHand } = tableOf(t, entry);
  if (openHand?.number !== hand || !openHand.rebuyWait || !entry.notes.deciding) return 'turn-over';
  stopWaitingFor(t, entry);
  return null;
}

/** A bot rebuys whenever it has lost its last chips, and always takes the add-on. */
export function wantedByBots(t: Tournament): Omit<Purchase, 'id'>[] {
  const phase = t.progress.sale?.phase ?? 'closed';
  if (phase === 'closed') return [];
  const wanted = [];
  for (const table of t.tables.open.values()) {
    if (phase !== 'add-on' && !table.openHand?.rebuyWait) continue;
    for (const entry of playersAt(table)) {
      const kind: PurchaseKind = entry.notes.deciding ? 'rebuy' : 'add-on';
      if (entry.bot && mayBuy(t, entry, kind)) {
        wanted.push({ playerId: entry.playerId, entryId: entry.id, kind });
      }
    }
  }
  return wanted;
}
