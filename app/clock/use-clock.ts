import { projectClock } from '../../engine/tournament/views/project-clock';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { usePlayClock, useServerNow } from '../shell/live/clocks';
import { useEvent } from '../shell/live/state';
import { useTick } from '../table/use-tick';
import { clockFace, type ClockFace } from './clock-face';

export interface Clock {
  summary: Summary;
  face: ClockFace;
  paused: boolean;
  playNow: number;
}

/** Null unless the event is in play. An in-person event's clock runs on without the room. */
export function useClock(tournamentId: string): Clock | null {
  const { state, asOf, inPlay } = useEvent(tournamentId);
  const playNow = usePlayClock(tournamentId)();
  const serverNow = useServerNow()();
  useTick(500);
  const told = state?.summary;
  if (!told || told.state === 'finished' || told.state === 'cancelled') return null;

  const steady = told.inPerson !== undefined;
  const summary = steady ? projectClock(told, asOf, playNow) : told;
  return {
    summary,
    face: clockFace(summary, { asOf: steady ? playNow : asOf, playNow, serverNow }),
    paused: (!inPlay && !steady) || (told.pause !== null && told.pause !== 'starting'),
    playNow,
  };
}
