import type { ReactElement } from 'react';
import { MINUTE_MS } from '../../../engine/units';
import { useNow } from '../../shell/ServerClock';
import { useFrame } from '../../shell/use-frame';
import { formatMoment, formatNear, type TimeStyle } from '../format/time';
import { useHydrated } from '../use-hydrated';

export interface LocalTimeProps {
  at: number | Date;
  format?: TimeStyle;
  /** For a page on which every time is the club's, and which says so. */
  inClubTime?: boolean;
}

/** In the club's time zone from the server, and in the device's own once the page is alive. */
export function LocalTime({ at, format = 'day-time', inClubTime }: LocalTimeProps): ReactElement {
  const hydrated = useHydrated();
  const { club } = useFrame();
  const moment = new Date(at);
  return (
    // Node and a browser may punctuate one date differently. The key replaces the server's text.
    <time key={String(hydrated)} dateTime={moment.toISOString()} suppressHydrationWarning>
      {formatMoment(moment.getTime(), format, hydrated && !inClubTime ? undefined : club.timeZone)}
    </time>
  );
}

/** For a start time, which is usually today or this week. */
export function NearTime({ at }: { at: number }): ReactElement {
  const now = useNow(MINUTE_MS);
  if (!useHydrated()) return <LocalTime at={at} format="date-time" />;
  return <time dateTime={new Date(at).toISOString()}>{formatNear(at, now)}</time>;
}
