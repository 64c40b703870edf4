import { useEffect, useRef } from 'react';
import type { DealStage } from '../../engine/tournament/views/deal-view';
import type { Sound } from '../table/alerts/sounds';
import type { Toast } from '../table/alerts/use-toast';
import type { TablePlay } from '../table/use-table-play';
import { termsInWords } from './words';

/** Tells a player at the final table of each turn that a deal takes. */
export function useDealNews(
  chop: DealStage | null,
  { seat, send }: Pick<TablePlay, 'seat' | 'send'>,
  show: (toast: Toast | null) => void,
  play: (sound: Sound) => void,
): void {
  const last = useRef(chop);
  useEffect(() => {
    const before = last.current;
    last.current = chop;
    if (!chop || seat?.status !== 'playing' || stepOf(chop) === stepOf(before)) return;
    // The last step's toast is no longer true.
    if (before && before.stage !== 'open') show(null);

    if (chop.stage === 'talks') play('turn');
    else if (chop.stage !== 'asked') {
      const text = before && newsOf(chop, before);
      if (text) show({ kind: 'news', text });
    } else if (!seat.willing) {
      const run = (): void => void send({ type: 'chop-ask', round: chop.round, wanted: true });
      const action = { label: 'Ask too', run };
      show({ kind: 'personal', text: 'Somebody has asked to talk about a deal.', action });
    }
  }, [chop, seat, send, show, play]);
}

function stepOf(chop: DealStage | null): string | undefined {
  return chop?.stage === 'talks' ? `offer ${chop.offer}` : chop?.stage;
}

function newsOf(chop: DealStage, before: DealStage): string | null {
  if (chop.stage === 'agreed') return `It is a deal, ${termsInWords(chop)}.`;
  if (chop.stage === 'due') return 'Everybody has asked. Talks open before the next hand.';
  if (before.stage === 'talks') return 'There is no deal, and play goes on.';
  const lapsed = before.stage !== 'agreed' && before.round !== chop.round;
  return lapsed ? 'A player is out, so whoever wants a deal must ask again.' : null;
}
