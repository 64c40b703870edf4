import { useState } from 'react';
import type { SeatView, Summary } from '../../../engine/tournament/views/summary-view';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { ChipRank } from '../../clock/BlindClock';

/**
 * The viewer's rank by chips comes with their cards and with their seat, and the later counts.
 * During a hand it is not told again as other hands end, so it keeps the field that it was among.
 */
export function useRank(
  view: TableView | null,
  seat: SeatView | null,
  summary: Summary | undefined,
): ChipRank | null {
  const own = view?.own;
  const now = { of: summary?.playersLeft ?? 0, hands: summary?.handsPlayed ?? 0 };
  const [told, setTold] = useState({ own, seat, place: own?.rank ?? seat?.rank, ...now });
  const withCards = own === told.own ? undefined : own?.rank;
  const withSeat = seat === told.seat ? undefined : seat?.rank;
  const fresh = withCards ?? withSeat;
  // Between hands the host sends any change of rank with the summary.
  const { of, hands } = fresh || !view?.hand || !told.of ? now : told;
  if (own !== told.own || seat !== told.seat || of !== told.of || hands !== told.hands) {
    setTold({ own, seat, place: fresh ?? told.place, of, hands });
  }
  if (seat?.status !== 'playing' || seat.table === null || !told.place) return null;
  return {
    place: told.place,
    of: Math.max(told.place, told.of),
    old: of !== now.of || hands !== now.hands,
  };
}
