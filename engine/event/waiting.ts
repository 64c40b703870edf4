import { firstComingFlight, type Day } from './flights';
import type { TournamentStatus, TournamentType } from './kinds';

/**
 * A waiting list enters members who are away, so it serves only what has yet to start. A full
 * sit-and-go starts at once.
 */
export function hasWaitingList(event: {
  type: TournamentType;
  status: TournamentStatus;
  days: readonly Day[] | null;
}): boolean {
  if (event.type === 'SNG') return false;
  return event.status === 'registering' || firstComingFlight(event.days) !== null;
}
