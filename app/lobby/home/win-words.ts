import type { Win } from '../../../db/lobby/highlights';
import { eventTitle } from '../../tournaments/listing-words';
import { amountInWords, formatCount } from '../../ui/format/numbers';

/** "First of 9 in Friday, for 30 credits and 12 credits in bounties". */
export function winInWords({ prizeCents, bountiesCents, shared, event }: Win): string {
  const place = `${shared ? 'Joint first' : 'First'} of ${formatCount(event.entries)}`;
  const reward = [
    prizeCents > 0 && amountInWords(prizeCents, event.recordedOnly),
    bountiesCents > 0 && `${amountInWords(bountiesCents, event.recordedOnly)} in bounties`,
  ]
    .filter(Boolean)
    .join(' and ');
  return `${place} in ${eventTitle(event)}${reward && `, for ${reward}`}`;
}
