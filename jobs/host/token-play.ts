/** A token sees and plays only an entry that a token made, which is one that everybody sees marked. */
import type { Tournament } from '../../engine/tournament/tournament';

export function isTokenEntry(t: Tournament, playerId: string | null): boolean {
  return t.byPlayer.get(playerId ?? '')?.byToken === true;
}
