import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { TableView } from '../../engine/tournament/views/table-view';
import type { ConnectionStatus } from '../../live/client/connection';
import type { EventState } from '../../live/protocol';
import { feedText, NO_DEALER, PAUSE_SENTENCES } from '../tournaments/feed/feed-sentence';
import type { OwnResult, TableTournament } from './finish/own-result';
import { stageWait } from './stage-wait';
import type { Ending } from './use-ending';

/** Why no cards are in the air. It is `urgent` when the fault may cost the player their turn. */
export interface HoldUp {
  text: string;
  urgent: boolean;
}

export interface TableStatus {
  connection: ConnectionStatus;
  tournament: TableTournament;
  ending: Ending;
  event: EventState | null;
  /** The server has answered, and has said whether a host has the event. */
  loaded: boolean;
  inPlay: boolean;
  view: TableView | null;
  seat: SeatView | null;
  standing: OwnResult | null;
}

export function holdUpOf(status: TableStatus): HoldUp | null {
  if (status.connection === 'lost') return { text: 'Connection lost. Reconnecting…', urgent: true };
  const text = reasonOf(status);
  return text === null ? null : { text, urgent: false };
}

function reasonOf(status: TableStatus): string | null {
  const { tournament, ending, event, loaded, inPlay, view } = status;
  const summary = event?.summary;
  const last = ending.feed.findLast(({ event }) => ['finished', 'cancelled'].includes(event.type));
  if (last?.event.type === 'finished') return feedText(last.event);
  if (last || summary?.state === 'cancelled') return 'The tournament was cancelled.';
  if (ending.over) return 'The tournament is over.';
  if (!summary && !tournament.started) return 'Waiting for the tournament to start.';
  if (loaded && !inPlay) return NO_DEALER;
  const wait = summary && !view?.hand && stageWait(summary, status.seat, status.standing);
  if (wait) return wait;
  if (!summary || !view) return 'Finding the table…';
  if (summary.pause) return PAUSE_SENTENCES[summary.pause];
  const deciding = view.occupants.filter(({ seat }) => view.rebuyWait?.seats.includes(seat));
  if (deciding.length > 0) {
    return `Waiting for ${deciding.map(({ name }) => name).join(' and ')} to rebuy or leave.`;
  }
  if (view.hand) return null;
  if (view.closed) return 'This table has broken.';
  if (summary.break)
    return summary.sale?.phase === 'add-on' ? 'On the add-on break.' : 'On a break.';
  if (summary.waitingForEntries) return 'Waiting for more entries.';
  if (summary.handForHand) return 'Hand for hand: waiting for the other tables.';
  const { stage } = summary;
  if (
    stage?.stage === 'flight' &&
    summary.level.level === stage.lastLevel &&
    view.occupants.length > 1
  ) {
    return 'The flight ends when the other hands do.';
  }
  if (view.occupants.length < 2) {
    return stage?.stage === 'round' && stage.qualifying
      ? 'Waiting for the other tables.'
      : 'Waiting for an opponent.';
  }
  const finalTableIsDue =
    summary.tables > 1 &&
    !stage?.qualifying &&
    summary.playersLeft <= view.seatCount &&
    summary.lateRegistrationRemainingMs === null;
  return finalTableIsDue ? 'The final table forms when the other hands end.' : null;
}
