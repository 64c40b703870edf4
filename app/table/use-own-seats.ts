import { useEffect, useRef } from 'react';
import { catchUpGapMs } from '../frame/reload-gap';
import { useFrame, type OwnSeat } from '../frame/use-frame';
import { useLiveReload } from '../frame/use-live-reload';
import { useMissedNotices, usePersonalNotices } from '../live/messages';
import { useConnection } from '../live/state';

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
