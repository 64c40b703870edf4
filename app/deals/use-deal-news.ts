import { useEffect, useRef } from 'react';
import type { DealStage } from '../../engine/tournament/views/deal-view';
import type { Sound } from '../table/alerts/sounds';
import type { Toast } from '../table/alerts/use-toast';
import type { TablePlay } from '../table/use-table-play';
import { termsInWords } from './words';

/** Tells a player at the final table of each turn that a deal takes. */
export function useDealNews(
  deal: DealStage | null,
  { seat, send }: Pick<TablePlay, 'seat' | 'send'>,
  show: (toast: Toast | null) => void,
  play: (sound: Sound) => void,
): void {
  const last = useRef(deal);
  useEffect(() => {
    const before = last.current;
    last.current = deal;
    if (!deal || seat?.status !== 'playing' || stepOf(deal) === stepOf(before)) return;
    // The last step's toast is no longer true.
    if (before && before.stage !== 'open') show(null);

    if (deal.stage === 'talks') play('turn');
    else if (deal.stage !== 'asked') {
      const text = before && newsOf(deal, before);
      if (text) show({ kind: 'news', text });
    } else if (!seat.willing) {
      const run = (): void => void send({ type: 'chop-ask', round: deal.round, wanted: true });
      const action = { label: 'Ask too', run };
      show({ kind: 'personal', text: 'Somebody has asked to talk about a deal.', action });
    }
  }, [deal, seat, send, show, play]);

  // The offer to ask too is spent once the player has asked, in whatever way.
  const hasAsked = deal?.stage === 'asked' && seat?.willing;
  useEffect(() => {
    if (hasAsked) show(null);
  }, [hasAsked, show]);
}

function stepOf(deal: DealStage | null): string | undefined {
  return deal?.stage === 'talks' ? `offer ${deal.offer}` : deal?.stage;
}

function newsOf(deal: DealStage, before: DealStage): string | null {
  if (deal.stage === 'agreed') return `It is a deal, ${termsInWords(deal)}.`;
  if (deal.stage === 'due') return 'Everybody has asked. Talks open before the next hand.';
  if (before.stage === 'talks') return 'There is no deal, and play goes on.';
  const lapsed = before.stage !== 'agreed' && before.round !== deal.round;
  return lapsed ? 'A player is out, so whoever wants a deal must ask again.' : null;
}
