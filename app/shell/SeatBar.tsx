import { useLocation, useNavigate } from '@remix-run/react';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { ButtonLink } from '../ui/Button';
import styles from './bars.module.css';
import { answerCall } from './crowd';
import { useMissedNotices, usePersonalNotices } from './live/messages';
import { useLiveReload } from './reload/use-live-reload';
import { useFrame, type OwnSeat } from './use-frame';
import { useSeatEnd } from './use-seat-end';

const RELOAD_GAP_MS = 500;
/** About as long as an action clock and a time bank. No notice says that a turn is over. */
const CALL_MS = 50_000;
const BROWSING_PAGES = /^\/(tournaments\/[^/]+)?$/;

type Call = OwnSeat & { type: 'seated' | 'your-turn' };

/** The way back to a seat, on every page. It calls out when an event starts or a turn comes. */
export function SeatBar(): ReactElement {
  const { seats } = useFrame();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const reload = useLiveReload(RELOAD_GAP_MS);
  const [call, setCall] = useState<Call | null>(null);
  const leavingFor = useRef<string | null>(null);

  function seated(seat: OwnSeat & { crowd?: number }): void {
    // Anywhere else the player may be typing, and would lose it.
    if (BROWSING_PAGES.test(pathname) && !document.querySelector('dialog[open] input:focus')) {
      // The notice and the frame may both tell of a seat, and a second navigation aborts the first.
      if (leavingFor.current === seat.tournamentId) return;
      leavingFor.current = seat.tournamentId;
      if (seat.crowd && seats.every(isIn(seat))) answerCall(seat, seat.crowd);
      navigate(playPath([...seats, seat]));
    } else setCall({ ...seat, type: 'seated' });
  }

  usePersonalNotices((notice) => {
    if (notice.type === 'seated') seated(notice);
    else if (notice.type === 'your-turn') setCall(notice);
    if (notice.type !== 'your-turn') reload();
  });
  useMissedNotices('me', reload);

  // The notice is lost on a sleeping phone, but the seat shows in the next load.
  const known = useRef(seats);
  useEffect(() => {
    const fresh = seats.find((seat) => !known.current.some(isIn(seat)));
    known.current = seats;
    if (fresh && call?.tournamentId !== fresh.tournamentId) seated(fresh);
  });

  // A call ends with its seat.
  const calledTo = call && seats.some(isIn(call)) ? call.tournamentId : null;
  useEffect(
    () => () => setCall((now) => (now?.tournamentId === calledTo ? null : now)),
    [calledTo],
  );

  useCallInTitle(call, setCall);

  const shown = call ?? seats[0];
  useSeatEnd(shown?.tournamentId ?? null);
  return (
    <div aria-live="assertive">
      {shown && (
        <section
          aria-label="Your seat"
          data-seat-bar
          className={clsx(styles.seat, call && styles.urgent)}
        >
          <p>
            <b>{headline(call, seats)}</b>{' '}
            {(call ?? seats.length === 1) && <span>{shown.tournamentName}</span>}
          </p>
          <ButtonLink to={playPath([...seats, shown])} variant="primary">
            {call?.type === 'seated' ? 'Take your seat' : 'Back to the table'}
          </ButtonLink>
        </section>
      )}
    </div>
  );
}

function useCallInTitle(call: Call | null, setCall: (call: null) => void): void {
  useEffect(() => {
    if (!call) return;
    const prefix = `${headline(call, [])} · `;
    const title = document.querySelector('title')?.firstChild;
    // Editing the text node, and not `document.title`, leaves React the node that it updates.
    if (title) title.nodeValue = prefix + String(title.nodeValue);
    const timer = setTimeout(() => setCall(null), CALL_MS);
    return () => {
      clearTimeout(timer);
      if (title?.nodeValue?.startsWith(prefix))
        title.nodeValue = title.nodeValue.slice(prefix.length);
    };
  }, [call, setCall]);
}

function isIn(seat: OwnSeat): (other: OwnSeat) => boolean {
  return (other) => other.tournamentId === seat.tournamentId;
}

function playPath(seats: OwnSeat[]): string {
  const [first] = seats;
  return first && seats.every(isIn(first)) ? `/tournaments/${first.tournamentId}/play` : '/play';
}

function headline(call: Call | null, seats: OwnSeat[]): string {
  if (call) return call.type === 'seated' ? 'Your tournament has started' : 'It’s your turn';
  const waits = seats.some(({ inRounds }) => inRounds);
  if (seats.length === 1) return waits ? 'You are still in' : 'You are playing';
  return `You are ${waits ? 'still' : 'playing'} in ${seats.length} tournaments`;
}
