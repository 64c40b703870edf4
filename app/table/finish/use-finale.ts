import { useEffect, useState } from 'react';
import type { FeedEvent } from '../../../engine/tournament/feed';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { useLobbyNotices } from '../../shell/live/messages';
import type { PodiumView } from '../../tournaments/results/podium-view';
import type { Sound } from '../alerts/sounds';
import { useJson } from '../use-json';
import type { TablePlay } from '../use-table-play';

/** How long the winner has the table to themselves. */
const CROWNING_MS = 3500;

type Finished = Extract<FeedEvent, { type: 'finished' }>;

export interface StoredFinale {
  /** The latest word, since a disqualification names another winner. */
  finished: Finished | null;
  podium: PodiumView;
  entries: number;
  /** As the last hand left it. Null if none was played here. */
  table: TableView | null;
}

export interface Finale {
  /** The feed's word that the event was played to its end. Null until then. */
  finished: Finished | null;
  /** To draw in place of the table, which has emptied. */
  table: TableView | null;
  entries: number;
  /** The end has just been seen here, and the podium waits. Never after a reload. */
  crowning: boolean;
  podium: PodiumView | null;
}

/** The end of an event: its winner stays seated with the last hand, and then comes the podium. */
export function useFinale(
  tournamentId: string,
  { view, event, ending }: Pick<TablePlay, 'view' | 'event' | 'ending'>,
  playSound: (sound: Sound) => void,
): Finale {
  const finished =
    ending.feed.map((item) => item.event).findLast((news) => news.type === 'finished') ?? null;
  const kept = useKeptTable(view);
  // The final table closes a moment before the feed says why.
  const seen = finished !== null || (kept?.number === 0 && !ending.over) ? kept : null;

  const [crowned, setCrowned] = useState(false);
  const crowning = finished !== null && seen !== null && !crowned;
  useEffect(() => {
    if (!crowning) return;
    playSound('champion');
    const timer = setTimeout(() => setCrowned(true), CROWNING_MS);
    return () => clearTimeout(timer);
  }, [crowning, playSound]);

  // Season points come when the books are closed, a little after the last hand.
  const [changes, setChanges] = useState(0);
  useLobbyNotices(
    finished && ((notice) => notice.tournamentId === tournamentId && setChanges(changes + 1)),
  );
  const stored = useJson<StoredFinale | null>(
    finished && `/tournaments/${tournamentId}/finale`,
    `${changes} ${String(crowned)}`,
  );

  return {
    finished: stored?.finished ?? finished,
    table: seen ?? stored?.table ?? null,
    entries: event?.summary.entries ?? stored?.entries ?? 0,
    crowning,
    podium: crowning ? null : (stored?.podium ?? null),
  };
}

/** The table as it was just before it closed under the viewer's eyes. Null while it is open. */
function useKeptTable(view: TableView | null): TableView | null {
  const [last, setLast] = useState<{ view: TableView; closed: boolean } | null>(null);
  if (view?.closed === false) {
    if (last?.view !== view) setLast({ view, closed: false });
    return null;
  }
  if (view && last?.closed === false && last.view.number === view.number) {
    // A hand that was cut short never counted.
    const isDecided = last.view.hand?.awards.length !== 0;
    const unplayed = { ...last.view, hand: null, turn: null, own: null };
    setLast({ view: isDecided ? last.view : unplayed, closed: true });
  }
  return last?.closed ? last.view : null;
}
