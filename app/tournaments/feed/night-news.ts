/** The feed's sentences that only an in-person event has. */
import type { FeedEvent } from '../../../engine/tournament/feed';
import { actInWords } from '../../../engine/tournament/in-person/words';
import type { PlayerRef } from '../../../engine/tournament/player';
import { plural, tableTitle } from '../../ui/format/numbers';
import { formatDuration } from '../../ui/format/time';

export type NightEvent = Extract<
  FeedEvent,
  { type: 'seats-drawn' | 'chips-counted' | 'undone' | 'outage' }
>;

export function nightSentence(event: NightEvent): (string | PlayerRef)[] {
  switch (event.type) {
    case 'seats-drawn':
      return [
        `Seats are drawn: ${plural(event.entries, 'player')} at ${plural(event.tables, 'table')}.`,
      ];
    case 'chips-counted':
      return [`The director has counted ${plural(event.players, 'stack')}.`];
    case 'undone':
      if (event.table !== undefined) return [`Undone: ${tableTitle(event.table)} opens again.`];
      return [
        event.corrected ? 'Corrected: ' : 'Undone: ',
        ...actInWords(event.act, event.player ? [event.player] : []),
        '.',
      ];
    case 'outage':
      return [
        `The room was away for ${formatDuration(event.durationMs)}. `,
        event.ranOn
          ? 'Play went on, so the clock has caught up.'
          : 'The clock is paused where it stopped, for the director to set.',
      ];
  }
}
