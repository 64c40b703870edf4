import type { DealMethod, DealTerms } from '../../engine/prizes/deal';
import { amountInWords } from '../ui/format/numbers';

/** To follow "a deal". */
export const METHOD_PHRASES: Record<DealMethod, string> = {
  icm: 'by ICM',
  chips: 'by chips',
  equal: 'in equal shares',
};

/** `by ICM, with 5 credits left to play for`. */
export function termsInWords({ method, playForCents }: DealTerms, recordedOnly = false): string {
  const left =
    playForCents > 0 ? `, with ${amountInWords(playForCents, recordedOnly)} left to play for` : '';
  return METHOD_PHRASES[method] + left;
}
