import { must } from '../../invariant';
import type { Entry } from '../entry';
import { tableOf, type Tournament } from '../tournament';
import type { SeatView, StageView } from './summary-view';

export function viewStage(t: Tournament): StageView | null {
  const name = t.format.stage(t);
  if (!name) return null;
  const { flights, entries, entriesOut, outcome } = t.progress;
  const lastLevel = t.format.lastLevel(t);
  return {
    ...name,
    qualifying: !outcome && t.format.isQualifying(t),
    entries: flights ? must(flights.days[flights.today]).entries : entries - entriesOut,
    qualified: t.qualified.size,
    lastLevel: lastLevel === Infinity ? null : lastLevel,
    next: outcome ? null : t.format.nextStage(t),
  };
}

export function viewOwnStage(
  t: Tournament,
  entry: Entry,
): Pick<SeatView, 'waitingFor' | 'flight' | 'qualifiedStack'> {
  const through = t.qualified.get(entry.playerId);
  const alone = entry.status === 'playing' && t.progress.round && tableOf(t, entry).size === 1;
  return {
    ...(alone && t.format.isQualifying(t) && { waitingFor: 'next-round' }),
    ...(entry.status === 'qualified' && { waitingFor: 'final-day' }),
    ...(entry.flight && { flight: entry.flight }),
    ...(through && { qualifiedStack: through.stack }),
  };
}
