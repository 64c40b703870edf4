import type { Bus } from './bus';
import { LOBBY_NOTICES, PERSONAL_NOTICES, WAKE } from './subjects';

export function announceTournament(bus: Bus, tournamentId: string): void {
  bus.publish(LOBBY_NOTICES, { type: 'tournament-changed', tournamentId });
}

/** After a registration: a sit-and-go may now be full, and a late entry needs a seat. */
export function announceEntry(bus: Bus, tournamentId: string): void {
  announceTournament(bus, tournamentId);
  bus.publish(WAKE, { job: 'start-tournaments' });
  bus.publish(WAKE, { job: 'balance-tables' });
}

/** After a rebuy or an add-on: the pool has grown, and the host has chips to add. */
export function announcePurchase(bus: Bus, tournamentId: string, playerId: string): void {
  bus.publish(WAKE, { job: 'balance-tables' });
  announceTournament(bus, tournamentId);
  announceWallets(bus, [playerId]);
}

export function announceWallets(bus: Bus, playerIds: string[]): void {
  bus.publish(PERSONAL_NOTICES, { playerIds, notice: { type: 'wallet-changed' } });
}
