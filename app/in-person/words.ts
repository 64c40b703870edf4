import type { NightEntry, NightView } from '../../engine/tournament/views/night-view';
import type { Seat } from '../../engine/units';
import { tableTitle } from '../ui/format/numbers';

export type Seated = NightEntry & { table: number; seat: Seat };

export function seatTitle({ table, seat }: { table: number; seat: Seat }): string {
  return `${tableTitle(table)}, seat ${seat}`;
}

export function isSeated(entry: NightEntry): entry is Seated {
  return entry.seat !== null;
}

/** In seat order. */
export function playersAtTable({ entries }: NightView, table: number): Seated[] {
  return entries
    .filter(isSeated)
    .filter((entry) => entry.table === table)
    .sort((a, b) => a.seat - b.seat);
}

/** The best placed first. */
export function playersOut({ entries }: NightView): NightEntry[] {
  return entries
    .filter(({ place }) => place !== null)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

/** How long a move stays on show. */
const CALL_MS = 3 * 60_000;

/** Those who have just been given a new seat, the latest first. */
export function calledPlayers(night: NightView, playNow: number): Seated[] {
  return night.calls
    .filter(({ at }) => playNow - at < CALL_MS)
    .flatMap((call) => night.entries.filter(({ entryId }) => entryId === call.entryId))
    .filter(isSeated)
    .reverse();
}

export function directorsPath(tournamentId: string): string {
  return `/admin/tournaments/${tournamentId}/direct`;
}
