import { ordinal } from '../../../engine/number-words';

/** `1024th`: this format does not group thousands. */
export function plainOrdinal(place: number): string {
  return ordinal(place).replaceAll(',', '');
}
