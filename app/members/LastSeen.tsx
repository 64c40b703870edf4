import type { ReactElement } from 'react';
import { MINUTE_MS } from '../../engine/units';
import { useNow } from '../shell/ServerClock';
import { daysBetween } from '../ui/format/time';
import { LocalTime } from '../ui/time/LocalTime';
import { useHydrated } from '../ui/use-hydrated';

const DAYS_COUNTED = 30;

export function LastSeen({ at }: { at: number | null }): ReactElement {
  const now = useNow(MINUTE_MS);
  const hydrated = useHydrated();
  if (at === null) return <span className="muted">Never</span>;
  const days = daysBetween(at, now);
  if (!hydrated || days > DAYS_COUNTED) return <LocalTime at={at} format="date" />;
  return (
    <time dateTime={new Date(at).toISOString()}>
      {days < 1 ? 'Today' : days === 1 ? 'Yesterday' : `${days} days ago`}
    </time>
  );
}
