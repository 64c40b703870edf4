import { useEffect } from 'react';
import { useEvent } from './live/state';
import { useLiveReload } from './reload/use-live-reload';
import { useFrame } from './use-frame';

const RELOAD_GAP_MS = 1000;

/**
 * Loads the viewer's seats again when the one in this event may have ended. It goes by the event's
 * news, since watching the seat itself would count as being at the table.
 */
export function useSeatEnd(tournamentId: string | null): void {
  const { viewer } = useFrame();
  const { state, loaded, inPlay } = useEvent(tournamentId);
  const reload = useLiveReload(RELOAD_GAP_MS);
  const stage = state?.summary.state;
  const over = loaded && (!inPlay || stage === 'finished' || stage === 'cancelled');
  const news = state?.feed.findLast(
    ({ event }) =>
      event.type === 'flight-ended' ||
      (event.type !== 'moved' && 'player' in event && event.player?.playerId === viewer?.id),
  )?.number;
  useEffect(() => {
    if (over || news !== undefined) reload();
  }, [tournamentId, over, news, reload]);
}
