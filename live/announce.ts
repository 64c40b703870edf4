import type { Bus } from './bus';
import { ACCESS_CHANGES, LOBBY_NOTICES, PERSONAL_NOTICES, WAKE } from './subjects';

type Publisher = Pick<Bus, 'publish'>;

export function announceTournament(bus: Publisher, tournamentId: string): void {
  bus.publish(LOBBY_NOTICES, { type: 'tournament-changed', tournamentId });
}

/** After a registration: a sit-and-go may now be full, and a late entry needs a seat. */
export function announceEntry(bus: Publisher, tournamentId: string): void {
  announceTournament(bus, tournamentId);
  bus.publish(WAKE, { job: 'start-tournaments' });
  bus.publish(WAKE, { job: 'balance-tables' });
}

export function announceWallets(bus: Publisher, playerIds: string[]): void {
  bus.publish(PERSONAL_NOTICES, { playerIds, notice: { type: 'wallet-changed' } });
}

export function announceAnswer(bus: Publisher, reporterId: string): void {
  bus.publish(PERSONAL_NOTICES, { playerIds: [reporterId], notice: { type: 'report-answered' } });
}

/** At an in-person event. */
export function announceSeats(bus: Publisher, playerIds: string[], tournamentId: string): void {
  if (playerIds.length === 0) return;
  bus.publish(PERSONAL_NOTICES, { playerIds, notice: { type: 'seat-changed', tournamentId } });
}

/** Has this member's open sockets checked again, or everybody's. */
export function announceAccess(bus: Publisher, playerId: string | null): void {
  bus.publish(ACCESS_CHANGES, { playerId });
}
