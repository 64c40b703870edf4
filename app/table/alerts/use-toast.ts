import { useCallback, useEffect, useRef, useState } from 'react';
import type { FeedEvent, MoveReason } from '../../../engine/tournament/feed';
import type { SeatView } from '../../../engine/tournament/views/summary-view';
import type { EventState } from '../../../live/protocol';
import { feedText } from '../../tournaments/feed/feed-sentence';
import { creditsInWords, tableInWords } from '../../ui/format/numbers';
import type { Sound } from './sounds';
import { useFreshFeed } from './use-fresh-feed';

export interface Toast {
  text: string;
  /** News gives way to what is about the player, and never the other way round. */
  kind: 'news' | 'personal' | 'problem';
  /** What the player can do about it. On a phone the toast covers the menu. */
  action?: { label: string; run: () => void };
}

const SHOWN_MS: Record<Toast['kind'], number> = { news: 6000, personal: 15_000, problem: 6000 };

const HEADLINES: readonly FeedEvent['type'][] = ['rebuys-closed', 'envelopes-out', 'announcement'];

const WHY_MOVED: Record<MoveReason, string> = {
  balance: 'The tables were uneven, so you have moved to',
  'table-broken': 'Your table broke, and you have moved to',
  'final-table': 'Well played: you have reached',
  director: 'The director has moved you to',
};

export function useToast(): [Toast | null, (toast: Toast | null) => void] {
  const [toast, setToast] = useState<Toast | null>(null);

  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), SHOWN_MS[toast.kind]);
    return () => clearTimeout(timer);
  }, [toast]);

  const show = useCallback((next: Toast | null) => {
    setToast((shown) => (next?.kind === 'news' && shown && shown.kind !== 'news' ? shown : next));
  }, []);
  return [toast, show];
}

/** Tells of the player's own moves and the event's headlines, but not of those before the page. */
export function useNews(
  seat: SeatView | null,
  event: EventState | null,
  show: (toast: Toast) => void,
  play: (sound: Sound) => void,
): void {
  const inRounds = event?.summary.stage?.stage === 'round';
  const lastSeat = useRef(seat);
  useEffect(() => {
    const before = lastSeat.current;
    lastSeat.current = seat;
    if (!before || seat?.status !== 'playing' || seat.table === null || !seat.movedBecause) return;
    if (before.table === seat.table) return;
    const why =
      inRounds && seat.table > 0
        ? 'You are through, and play the next round at'
        : WHY_MOVED[seat.movedBecause];
    const text = `${why} ${tableInWords(seat.table)}.`;
    show({ kind: 'personal', text });
    play('moved');
  }, [seat, inRounds, show, play]);

  const lastPaid = useRef(seat);
  useEffect(() => {
    const before = lastPaid.current;
    lastPaid.current = seat;
    if (!before || seat?.status !== 'playing' || before.entryId !== seat.entryId) return;
    const wonCents = (seat.bountiesCents ?? 0) - (before.bountiesCents ?? 0);
    if (wonCents > 0) {
      show({ kind: 'personal', text: `Knockout! ${creditsInWords(wonCents)} to your wallet.` });
    } else if ((seat.buyer?.incomingChips ?? 0) > (before.buyer?.incomingChips ?? 0)) {
      show({ kind: 'news', text: 'Your chips arrive when this hand ends.' });
    }
  }, [seat, show]);

  useFreshFeed(event?.feed, (news) => {
    const headline = news.findLast(({ type }) => HEADLINES.includes(type));
    if (!headline) return;
    show({
      kind: headline.type === 'announcement' ? 'personal' : 'news',
      text: feedText(headline),
    });
  });
}
