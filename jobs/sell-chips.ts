import { buyChipsForBots } from '../club/entries/buy-chips';
import { findPurchases } from '../db/play/purchases';
import type { Sql } from '../db/pool';
import { takePurchases, wantedByBots } from '../engine/tournament/rebuys/buying';
import { forEachAlone } from './scheduler/failures';
import type { Host } from './host/host';
import type { Hosts } from './host/hosts';
import type { Room } from './room';

/** Part of `balance-tables`: pays for the bots' rebuys, and hands hosts what has been paid for. */
export async function sellChips(room: Room, hosts: Hosts): Promise<void> {
  const selling = hosts
    .working()
    .filter(({ t }) => (t.progress.sale?.phase ?? 'closed') !== 'closed');
  if (selling.length === 0) return;
  const wanted = new Map(selling.map(({ t, lease }) => [lease.tournamentId, wantedByBots(t)]));
  await forEachAlone([...wanted.keys()], 'Tournament', async (id) => {
    const purchases = wanted.get(id) ?? [];
    if (purchases.length > 0) await buyChipsForBots(room, id, purchases);
  }).finally(() => handOutChips(room.db.sql, selling));
}

async function handOutChips(sql: Sql, selling: readonly Host[]): Promise<void> {
  const ids = selling.map(({ lease }) => lease.tournamentId);
  const purchases = await findPurchases(sql, ids);
  for (const host of selling) {
    const own = purchases.filter(({ tournamentId }) => tournamentId === host.lease.tournamentId);
    if (own.length > 0) host.step((t) => takePurchases(t, own));
  }
}
