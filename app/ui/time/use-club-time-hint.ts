import { useFrame } from '../../shell/use-frame';

/** For a field in which a time is typed: the admin's device may be in another zone. */
export function useClubTimeHint(): string {
  return `Club time: ${useFrame().club.timeZone.replaceAll('_', ' ')}.`;
}
