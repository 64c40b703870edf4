import type { Summary } from '../../engine/tournament/views/summary-view';
import { useSeat } from '../live/state';
import type { Standing } from './standing';
import { useJson } from './use-json';

/**
 * The viewer's entry as stored, for as long as it has no seat. While it has one the socket says all
 * there is to say, so a whole field never asks at once.
 */
export function useStanding(
  tournamentId: string,
  wanted: boolean,
  summary: Summary | undefined,
): Standing | null {
  const { state: seat, loaded, inPlay } = useSeat(wanted ? tournamentId : null);
  const unseated = loaded && seat?.status !== 'playing';
  const closed = summary?.lateRegistrationRemainingMs === null;
  return useJson<Standing | null>(
    unseated ? `/tournaments/${tournamentId}/standing` : null,
    JSON.stringify([seat, inPlay, closed]),
  );
}
