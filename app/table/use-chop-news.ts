import { useEffect, useRef } from 'react';
import type { ChopStage } from '../../engine/tournament/chop/view';
import type { SeatView } from '../../engine/tournament/views/summary-view';
import { termsInWords } from '../format/chop';
import type { Sound } from './sounds';
import type { Toast } from './use-toast';

/** Tells a player at the final table of each turn that a chop takes. */
export function useChopNews(
  chop: ChopStage | null,
  seat: SeatView | null,
  show: (toast: Toast | null) => void,
  play: (sound: Sound) => void,
): void {
  const last = useRef(chop);
  useEffect(() => {
    const before = last.current;
    last.current = chop;
    if (!chop || seat?.status !== 'playing') return;
    if (chop.stage === 'talks') {
      if (before?.stage === 'talks' && before.offer === chop.offer) return;
      show(null);
      play('turn');
      return;
    }
    const text = chop.stage === before?.stage ? null : newsOf(chop, before, seat.willing);
    if (text) show({ kind: 'personal', text });
  }, [chop, seat, show, play]);
}

function newsOf(chop: ChopStage, before: ChopStage | null, willing: boolean): string | null {
  if (chop.stage === 'agreed') return before && `It is a deal, ${termsInWords(chop)}.`;
  if (chop.stage === 'due')
    return 'Everybody has asked for a deal. Talks open before the next hand.';
  if (before?.stage === 'talks') return 'There is no deal, and play goes on.';
  if (chop.stage === 'asked') {
    return willing ? null : 'Somebody has asked for a deal. You can too, in the menu under Event.';
  }
  const lapsed = before && 'round' in before && before.round !== chop.round;
  return lapsed ? 'A player is out, so whoever wants a deal must ask again.' : null;
}
