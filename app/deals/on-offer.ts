import type { DealStage } from '../../engine/tournament/views/deal-view';
import type { Summary } from '../../engine/tournament/views/summary-view';

/**
 * A field of one table may deal from its first hand. The page does not suggest it until somebody is
 * out, the blinds have gone up, or somebody has asked.
 */
export function dealOnOffer({ chop, playersLeft, entries, level }: Summary): DealStage | null {
  const atTheStart = playersLeft === entries && level.level === 1;
  return atTheStart && chop?.stage === 'open' ? null : chop;
}
