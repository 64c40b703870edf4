import { useState } from 'react';
import type { SeatView } from '../../../engine/tournament/views/summary-view';
import type { TableView } from '../../../engine/tournament/views/table-view';

/** The viewer's rank by chips comes with their cards and with their seat, and the later counts. */
export function useRank(view: TableView | null, seat: SeatView | null): number | null {
  const own = view?.own;
  const [told, setTold] = useState({ own, seat, rank: own?.rank ?? seat?.rank });
  if (own !== told.own || seat !== told.seat) {
    const withCards = own === told.own ? undefined : own?.rank;
    const withSeat = seat === told.seat ? undefined : seat?.rank;
    setTold({ own, seat, rank: withCards ?? withSeat ?? told.rank });
  }
  return seat?.status === 'playing' && seat.table !== null ? (told.rank ?? null) : null;
}
