import { useEffect, useRef } from 'react';
import { joinCrowd } from '../../shell/crowd';
import { useMissedNotices, usePersonalNotices } from '../../shell/live/messages';
import { useConnection } from '../../shell/live/state';
import { catchUpGapMs } from '../../shell/reload/reload-gap';
import { useLiveReload } from '../../shell/reload/use-live-reload';
import { useFrame, type OwnSeat } from '../../shell/use-frame';

const WALLET_GAP_MS = 500;

/**
 * Tells of each seat that the viewer is given, and of each turn at a seat they are not watching.
 * It also keeps the frame's balance true, as the seat bar does on other pages.
 * `entries` is the size of the field that has this same page open.
 */
export function useOwnSeats(
  entries: number,
  onCall: (seat: OwnSeat, yourTurn: boolean) => void,
): void {
  const { seats } = useFrame();
  const known = useRef({ seats, told: seats });
  const reloadWallet = useLiveReload(WALLET_GAP_MS);
  usePersonalNotices((notice) => {
    if (notice.type !== 'seated' && notice.type !== 'your-turn') return reloadWallet();
    known.current.told = [...known.current.told, notice];
    onCall(notice, notice.type === 'your-turn');
  });

  // A sleeping phone misses the notice, and finds the seat by loading the list again.
  const reload = useLiveReload(catchUpGapMs(entries));
  const lost = useConnection() === 'lost';
  useEffect(() => (lost ? reload : undefined), [lost, reload]);
  useEffect(() => (lost ? () => joinCrowd(entries) : undefined), [lost, entries]);
  useMissedNotices('me', reload);

  useEffect(() => {
    if (known.current.seats === seats) return;
    const before = known.current.told.map((seat) => seat.tournamentId);
    known.current = { seats, told: seats };
    for (const seat of seats) if (!before.includes(seat.tournamentId)) onCall(seat, false);
  });
}
