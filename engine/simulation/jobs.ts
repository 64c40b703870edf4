import { advanceBlinds } from '../tournament/clock/blinds';
import type { Entrant } from '../tournament/entry';
import { balanceTables, consolidateFinalTable } from '../tournament/hands/between-hands';
import { closeRegistration } from '../tournament/registration';
import { computePayouts } from '../tournament/results/payouts';
import { countEntriesAhead, isAhead } from '../tournament/tables/late-entries';
import type { Tournament } from '../tournament/tournament';
import { SECOND_MS } from '../units';

/** How often a room's workers run. */
export const TICK_MS = SECOND_MS;

/**
 * What a room's workers do for an event on one tick. `unseated` are the entries that have been
 * accepted and have no seat. It gives back those that must wait for a later flight.
 */
export function runJobs(t: Tournament, wallMs: number, unseated: readonly Entrant[]): Entrant[] {
  advanceBlinds(t, wallMs);
  if (t.progress.registration === 'closing') closeRegistration(t, unseated);
  else balanceTables(t, unseated);
  consolidateFinalTable(t);
  computePayouts(t);
  const ahead = unseated.filter((entrant) => isAhead(t, entrant));
  countEntriesAhead(t, ahead.length);
  return ahead;
}
