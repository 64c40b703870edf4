import { useRef, useState } from 'react';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { useTableEvents } from '../live/messages';
import { useSeat } from '../live/state';
import type { Standing } from './standing';
import { useJson } from './use-json';

/** However large the field, its players together ask for their ranks some 50 times a second. */
const RANK_GAP_MS_PER_PLAYER = 20;

/** The viewer's entry as stored: loaded again when their seat changes, and between hands. */
export function useStanding(
  tournamentId: string,
  wanted: boolean,
  summary: Summary | undefined,
): Standing | null {
  const { state: seat, inPlay } = useSeat(wanted ? tournamentId : null);
  const playing = seat?.status === 'playing';
  const [round, setRound] = useState(0);
  const askedAt = useRef(0);

  useTableEvents(tournamentId, playing ? seat.table : null, (events) => {
    const gapMs = (summary?.playersLeft ?? 0) * RANK_GAP_MS_PER_PLAYER;
    if (!events.some(({ type }) => type === 'hand-ended')) return;
    if (performance.now() - askedAt.current < gapMs) return;
    askedAt.current = performance.now();
    setRound(round + 1);
  });

  const closed = !playing && summary?.lateRegistrationRemainingMs === null;
  return useJson<Standing | null>(
    wanted ? `/tournaments/${tournamentId}/standing` : null,
    JSON.stringify([seat, inPlay, round, closed]),
  );
}
