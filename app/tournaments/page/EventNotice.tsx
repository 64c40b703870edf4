import type { ReactElement } from 'react';
import { isInPerson } from '../../../engine/event/format';
import type { FeedItem } from '../../../engine/tournament/feed';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { termsInWords } from '../../deals/words';
import { Notice } from '../../ui/Notice';
import { FeedSentence } from '../feed/Feed';
import { NO_DEALER, PAUSE_SENTENCES } from '../feed/feed-sentence';
import { hasEnded } from '../listing-words';
import type { LiveEvent } from './use-live-event';

interface Props extends LiveEvent {
  latestFeed: FeedItem[];
}

/** The one thing to know about the event just now, if there is one. */
export function EventNotice({ event, summary, noDealer, latestFeed }: Props): ReactElement | null {
  if (hasEnded(event)) {
    const end = latestFeed.find(
      ({ event: { type } }) => type === 'finished' || type === 'cancelled',
    );
    const cancelled = event.status === 'cancelled';
    if (!end && !cancelled) return null;
    return (
      <Notice tone={cancelled ? 'neutral' : 'accent'}>
        {end ? <FeedSentence event={end.event} /> : 'This tournament was cancelled.'}
        {event.deal &&
          ` The final table made a deal ${termsInWords(event.deal, event.recordedOnly)}.`}
      </Notice>
    );
  }
  if (noDealer && !isInPerson(event)) return <Notice tone="accent">{NO_DEALER}</Notice>;
  const sentence = event.overdue
    ? 'The room was off when this tournament fell due. An admin will start it, move it or refund everyone, and until then you can still unregister.'
    : summary && playSentence(summary);
  const target =
    event.target?.status === 'cancelled' &&
    `${event.target.name} has been cancelled, so a seat is paid as a ticket for any event of that price.`;
  const text = [sentence, target].filter(Boolean).join(' ');
  return text ? <Notice tone="accent">{text}</Notice> : null;
}

function playSentence(summary: Summary): string | null {
  if (summary.pause) return PAUSE_SENTENCES[summary.pause];
  if (summary.chop?.stage === 'talks')
    return 'Play has stopped while the final table talks about a deal.';
  if (summary.waitingForEntries) {
    return 'Everyone who has entered would win a seat, so no cards are dealt until more enter or registration closes.';
  }
  return summary.handForHand
    ? 'On the bubble: the tables play hand-for-hand, each waiting for the others.'
    : null;
}
