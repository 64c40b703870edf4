import { useFrame } from '../../shell/use-frame';
import { zoneName } from './zones';

/** For a field in which a time is typed: the admin's device may be in another zone. */
export function useClubTimeHint(): string {
  return `Club time: ${zoneName(useFrame().club.timeZone)}.`;
}
