import { useState } from 'react';
import { chatTopic } from '../../live/protocol';
import { useMissedNotices } from '../shell/live/messages';
import { catchUpGapMs } from '../shell/reload/reload-gap';
import { useThrottle } from '../shell/reload/use-throttle';

/**
 * Goes up when an event's stored chat should be loaded again: lines were erased, or lost on their
 * way. `entries` is the size of the field that hears so at the same moment.
 */
export function useChatVersion(tournamentId: string, entries: number): number {
  const [version, setVersion] = useState(0);
  const outdate = useThrottle(catchUpGapMs(entries), () => setVersion((last) => last + 1));
  useMissedNotices(chatTopic(tournamentId), outdate);
  return version;
}
