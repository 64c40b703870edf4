/** The feed's sentences about rounds, flights and envelopes. Players stay apart from the words. */

import { stageInWords } from '../../../engine/event/format';
import { sentenceCase } from '../../../engine/sentence-case';
import type { FeedEvent } from '../../../engine/tournament/feed';
import type { PlayerRef } from '../../../engine/tournament/player';
import {
  creditsInWords,
  formatChips,
  formatCredits,
  plural,
  tableInWords,
} from '../../ui/format/numbers';

export type StageEvent = Extract<
  FeedEvent,
  {
    type:
      | 'table-won'
      | 'round-drawn'
      | 'next-start'
      | 'stage-started'
      | `flight-${string}`
      | 'stack-given-up'
      | 'turned-away'
      | 'envelopes-out';
  }
>;

export function stageSentence(event: StageEvent): (string | PlayerRef)[] {
  switch (event.type) {
    case 'table-won':
      return [
        event.player,
        ` wins ${tableInWords(event.table)}, and is through to round ${event.round + 1}.`,
      ];
    case 'round-drawn':
      return [
        `Round ${event.round} is drawn: ${plural(event.players, 'player')} at ${plural(event.tables, 'table')}.`,
      ];
    case 'next-start':
      return [`Next is ${stageInWords(event)}.`];
    case 'stage-started':
      return [
        `${sentenceCase(stageInWords(event))} begins, with ${plural(event.players, 'player')}.`,
      ];
    case 'flight-closed':
      return [
        `Flight ${event.flight} has closed with ${plural(event.entries, 'entry', 'entries')}.`,
      ];
    case 'flight-ended':
      return [
        `Flight ${event.flight} has ended with ${plural(event.survivors, 'survivor')}. ` +
          `The final day has ${plural(event.qualifiers, 'qualifier')}.`,
      ];
    case 'flight-cancelled':
      return [
        `Flight ${event.flight} is cancelled, as too few entered.`,
        event.entries > 0 ? ' Those who did are refunded.' : '',
      ];
    case 'stack-given-up':
      return [
        event.player,
        ` has qualified twice, so their ${formatChips(event.chips)} chips from flight ${event.flight} leave play.`,
      ];
    case 'turned-away':
      return [event.player, ' is refunded, as no table still in play had a seat.'];
    case 'envelopes-out':
      return [
        event.count === 1
          ? `The mystery bounties are in one envelope of ${creditsInWords(event.poolCents)}.`
          : `The envelopes are out: ${event.count} of them hold ${creditsInWords(event.poolCents)}, and the largest ${formatCredits(event.largestCents)}.`,
      ];
  }
}
