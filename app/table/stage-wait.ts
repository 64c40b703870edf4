import { stageInWords } from '../../engine/event/format';
import type { SeatView, Summary } from '../../engine/tournament/views/summary-view';
import { formatChips } from '../ui/format/numbers';
import type { OwnResult } from './finish/own-result';

/** What a table says between the stages of a shootout or of flights. Null when none is waited for. */
export function stageWait(
  summary: Summary,
  seat: SeatView | null,
  own: OwnResult | null,
): string | null {
  const { stage } = summary;
  if (!stage) return null;
  if (seat?.waitingFor === 'final-day') {
    return `You are through to the final day with ${formatChips(seat.qualifiedStack ?? 0)} chips.`;
  }
  if (seat?.waitingFor === 'next-round') {
    return summary.lateRegistrationRemainingMs === null
      ? `You are through to round ${stage.number + 1}. You are called back when the other tables have their winners.`
      : 'You have a bye, unless a late entry takes the empty seat.';
  }
  if (
    own?.status === 'waiting' &&
    own.flight &&
    (stage.next?.waiting || own.flight !== stage.number)
  ) {
    return `You are in flight ${own.flight}, which has yet to start.`;
  }
  return stage.next?.waiting ? `Waiting for ${stageInWords(stage.next)}.` : null;
}
