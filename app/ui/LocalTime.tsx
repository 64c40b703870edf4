import type { ReactElement } from 'react';
import { formatMoment, type TimeStyle } from '../format/time';
import { useFrame } from '../frame/use-frame';
import { useHydrated } from './use-hydrated';

export interface LocalTimeProps {
  at: number | Date;
  format?: TimeStyle;
}

/** In the club's time zone from the server, and in the device's own once the page is alive. */
export function LocalTime({ at, format = 'day-time' }: LocalTimeProps): ReactElement {
  const hydrated = useHydrated();
  const { club } = useFrame();
  const moment = new Date(at);
  return (
    // Node and a browser may punctuate one date differently. The key replaces the server's text.
    <time key={String(hydrated)} dateTime={moment.toISOString()} suppressHydrationWarning>
      {formatMoment(moment.getTime(), format, hydrated ? undefined : club.timeZone)}
    </time>
  );
}
