/** A token sees and plays only an entry that a token made, which is one that everybody sees marked. */
import { playersAt, type Table } from '../../engine/tournament/table';
import type { Tournament } from '../../engine/tournament/tournament';

export function isTokenEntry(t: Tournament, playerId: string | null): boolean {
  return t.byPlayer.get(playerId ?? '')?.byToken === true;
}

/** For a delivery. Most tables have none, and their deliveries carry nothing more. */
export function tokenPlayersAt(table: Table): { byToken?: string[] } {
  const entries = playersAt(table).filter((entry) => entry.byToken);
  return entries.length > 0 ? { byToken: entries.map((entry) => entry.playerId) } : {};
}
