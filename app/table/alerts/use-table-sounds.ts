import { useEffect } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { usePlayClock } from '../../shell/live/clocks';
import { useTableEvents } from '../../shell/live/messages';
import { soundOf, type Sound } from './sounds';

const WARNING_MS = 5000;

interface Options {
  tournamentId: string;
  view: TableView | null;
  /** As in `Turn`. */
  awaited: string | null;
  /** Cards and chips are heard too, and not only the calls to act. */
  ambient: boolean;
  play: (sound: Sound) => void;
}

export function useTableSounds({ tournamentId, view, awaited, ambient, play }: Options): void {
  const playNow = usePlayClock(tournamentId);
  const endsAt = awaited === null ? undefined : view?.turn?.endsAt;

  useTableEvents(tournamentId, view?.number ?? null, (events) => {
    if (!ambient) return;
    for (const sound of new Set(events.map(soundOf))) if (sound) play(sound);
  });

  useEffect(() => {
    if (awaited !== null) play('turn');
  }, [awaited, play]);

  useEffect(() => {
    if (endsAt === undefined) return;
    const delayMs = endsAt - WARNING_MS - playNow();
    if (delayMs <= 0) return;
    const timer = setTimeout(() => play('hurry'), delayMs);
    return () => clearTimeout(timer);
  }, [endsAt, play, playNow]);
}
