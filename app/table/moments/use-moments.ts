import { useEffect, useRef, useState } from 'react';
import { useTableEvents } from '../../shell/live/messages';
import type { Sound } from '../alerts/sounds';
import { useFreshFeed } from '../alerts/use-fresh-feed';
import type { TablePlay } from '../use-table-play';
import { knockoutIn, momentOf, withMoment, type Moment } from './moments';

const SHOWN_MS = 3600;

/**
 * The moment to show now. It takes the board's place, so it waits for a board with no cards on it
 * and gives way to the flop. Only what happens while the page is open has one.
 */
export function useMoments(
  tournamentId: string,
  { view, event, running }: Pick<TablePlay, 'view' | 'event' | 'running'>,
  play: (sound: Sound) => void,
): Moment | null {
  const [queue, setQueue] = useState<Moment[]>([]);
  const add = (moment: Moment | null): void => {
    if (moment) setQueue((earlier) => withMoment(earlier, moment));
  };

  useTableEvents(tournamentId, view?.number ?? null, (events) => {
    // The view is still the one from before these events. An envelope has a moment of its own.
    if (view && !event?.summary.mystery?.envelopes) add(knockoutIn(events, view));
  });
  // The final table is announced while the page is between tables.
  const seatCount = useRef(0);
  useEffect(() => {
    if (view) seatCount.current = view.seatCount;
  });
  useFreshFeed(event?.feed, (news) => {
    if (event) for (const each of news) add(momentOf(each, event.summary, seatCount.current));
  });

  const boardIsFree = running && view?.closed === false && !view.hand?.board.length;
  const shown = (boardIsFree && queue[0]) || null;
  const speaker = useRef(play);
  useEffect(() => {
    speaker.current = play;
  });
  useEffect(() => {
    if (!shown) return;
    speaker.current(shown.kind);
    const drop = (): void => setQueue((all) => all.filter((moment) => moment !== shown));
    const timer = setTimeout(drop, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      drop();
    };
  }, [shown]);
  return shown;
}
