import type { Tier } from '../../../engine/prizes/tiers';
import { formatCredits, ordinal, plural } from '../../ui/format/numbers';

/** How far the bubble or the next pay jump is. Null when nothing more is to be gained. */
export function payOutlook(tiers: Tier[], playersLeft: number): string | null {
  const lastSeat = tiers.findLast((tier) => tier.seat)?.to;
  const bubble = lastSeat ?? tiers.at(-1)?.to;
  if (bubble === undefined) return null;

  const goal = lastSeat === undefined ? 'the money' : 'a seat';
  if (playersLeft === bubble + 1) return `On the bubble: the next player out misses ${goal}.`;
  if (playersLeft > bubble) {
    const goes = `${plural(playersLeft - bubble, 'more player')} must go out`;
    return `${goes} before everyone left ${lastSeat === undefined ? 'is paid' : 'has a seat'}.`;
  }

  const jump = tiers.findLast((tier) => tier.to < playersLeft);
  if (!jump) return null;
  const away = plural(playersLeft - jump.to, 'place');
  return `In the money. The next pay jump is to ${formatCredits(jump.prizeCents)} for ${ordinal(jump.to)}, ${away} away.`;
}
