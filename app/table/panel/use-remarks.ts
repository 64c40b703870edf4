import { useRef, useState } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';
import { useTableEvents } from '../../shell/live/messages';
import type { HeardRemark } from './earlier-hands';
import { narrate } from './narrate';

export type NumberedRemark = HeardRemark & { id: number };

const KEPT = 150;

/** What the dealer has said since the page opened, oldest first. It follows a player who moves. */
export function useRemarks(tournamentId: string, view: TableView | null): NumberedRemark[] {
  const [remarks, setRemarks] = useState<NumberedRemark[]>([]);
  const lastId = useRef(0);
  const lastHand = useRef(0);

  useTableEvents(tournamentId, view?.number ?? null, (events, seq) => {
    // The view is still the one from before these events.
    const names = new Map(view?.occupants.map(({ seat, name }) => [seat, name]));
    const nameOf = (seat: Seat): string => names.get(seat) ?? `Seat ${seat}`;
    let hand = view?.hand?.number;
    const closing = events.some(({ type }) => type === 'table-closed');
    const fresh = events.flatMap((event) => {
      // Whoever is still there when a table closes has won or is moved, and does not leave.
      if (closing && event.type === 'stood-up') return [];
      if (event.type === 'sat-down') names.set(event.occupant.seat, event.occupant.name);
      if (event.type === 'hand-started') hand = event.hand;
      lastHand.current = hand ?? lastHand.current;
      const during = hand ?? lastHand.current + 0.5;
      return narrate(event, nameOf).map((remark) => ({
        ...remark,
        id: ++lastId.current,
        during,
        seq,
      }));
    });
    if (fresh.length > 0) setRemarks((earlier) => [...earlier, ...fresh].slice(-KEPT));
  });

  return remarks;
}
