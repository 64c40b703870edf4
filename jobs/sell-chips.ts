import { buyChipsForBots } from '../db/entries/buy-chips';
import { findPurchases } from '../db/play/purchases';
import { takePurchases, wantedByBots } from '../engine/tournament/rebuys';
import type { Hosts } from './host/hosts';
import type { Room } from './room';

/** Part of `balance-tables`: pays for the bots' rebuys, and hands hosts what has been paid for. */
export async function sellChips({ db }: Room, hosts: Hosts): Promise<void> {
  const selling = hosts.all().filter(({ t }) => (t.progress.sale?.phase ?? 'closed') !== 'closed');
  if (selling.length === 0) return;
  for (const { t, lease } of selling) {
    const wanted = wantedByBots(t);
    if (wanted.length > 0) await buyChipsForBots(db, lease.tournamentId, wanted);
  }

  const ids = selling.map(({ lease }) => lease.tournamentId);
  const purchases = await findPurchases(db.sql, ids);
  for (const host of selling) {
    const own = purchases.filter(({ tournamentId }) => tournamentId === host.lease.tournamentId);
    if (own.length > 0) host.step((t) => takePurchases(t, own));
  }
}
