import { writeStart } from '../../db/play/commit';
import { countFeed } from '../../db/play/due';
import { findEntrants, readSeasonPlaces } from '../../db/play/entrants';
import { runWrites } from '../../db/play/rows';
import { fixContributions } from '../../db/shuffle/contributions';
import { readRules } from '../../db/tournaments/terms';
import { startTournament } from '../../engine/tournament/start';
import { takeJournal, type Dealer } from '../../engine/tournament/tournament';
import type { Work } from '../command';

/**
 * Under the event's lock. It only writes the opening rows, from which whichever worker adopts the
 * event goes on. False if the field is short.
 */
export async function seatField(
  { tx, sealer }: Work,
  dealer: Dealer,
  { id: tournamentId, minPlayers }: { id: string; minPlayers: number },
): Promise<boolean> {
  const entrants = await findEntrants(tx, [tournamentId]);
  const rules = await readRules(tx, tournamentId);
  // A flight that is short is cancelled by itself, and the event goes on.
  if (entrants.length < minPlayers && rules.format.kind !== 'flights') return false;
  await fixContributions(tx, tournamentId);
  const places = rules.seedSeasonId ? await readSeasonPlaces(tx, rules.seedSeasonId) : null;
  const field = entrants.map((entrant) => ({
    ...entrant,
    seasonPlace: places?.get(entrant.playerId),
  }));
  const t = startTournament(rules, field, dealer, Date.now(), await countFeed(tx, tournamentId));
  const journal = takeJournal(t);
  await runWrites(tx, writeStart({ tournamentId, t, journal, sealer }));
  return true;
}
