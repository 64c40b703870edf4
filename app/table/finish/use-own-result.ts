import type { Summary } from '../../../engine/tournament/views/summary-view';
import { useSeat } from '../../shell/live/state';
import { useFrame } from '../../shell/use-frame';
import { useJson } from '../use-json';
import type { OwnResult } from './own-result';

/**
 * The viewer's entry as stored, for as long as it has no seat. While it has one the socket says all
 * there is to say, so a whole field never asks at once.
 */
export function useOwnResult(
  tournamentId: string,
  wanted: boolean,
  summary: Summary | undefined,
): OwnResult | null {
  const { state: seat, loaded, inPlay } = useSeat(wanted ? tournamentId : null);
  const unseated = loaded && seat?.status !== 'playing';
  const closed = summary?.lateRegistrationRemainingMs === null;
  // The frame is loaded again when the wallet changes, and with it may the tickets.
  const { now } = useFrame();
  return useJson<OwnResult | null>(
    unseated ? `/tournaments/${tournamentId}/standing` : null,
    JSON.stringify([seat, inPlay, closed, summary?.stage?.number, now]),
  );
}
