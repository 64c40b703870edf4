import { useEffect, useRef } from 'react';
import { useMissedNotices, usePersonalNotices } from '../../shell/live/messages';
import { useConnection } from '../../shell/live/state';
import { catchUpGapMs } from '../../shell/reload/reload-gap';
import { useLiveReload } from '../../shell/reload/use-live-reload';
import { useFrame, type OwnSeat } from '../../shell/use-frame';

/**
 * Tells of each seat that the viewer is given, and of each turn at a seat they are not watching.
 * `entries` is the size of the field that has this same page open.
 */
export function useOwnSeats(
  entries: number,
  onCall: (seat: OwnSeat, yourTurn: boolean) => void,
): void {
  usePersonalNotices((notice) => {
    if (notice.type !== 'wallet-changed') onCall(notice, notice.type === 'your-turn');
  });

  // A sleeping phone misses the notice, and finds the seat by loading the list again.
  const reload = useLiveReload(catchUpGapMs(entries));
  const lost = useConnection() === 'lost';
  useEffect(() => (lost ? reload : undefined), [lost, reload]);
  useMissedNotices('me', reload);

  const { seats } = useFrame();
  const known = useRef(seats);
  useEffect(() => {
    const before = known.current.map((seat) => seat.tournamentId);
    known.current = seats;
    for (const seat of seats) if (!before.includes(seat.tournamentId)) onCall(seat, false);
  });
}
