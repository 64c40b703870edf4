import type { ReactElement } from 'react';
import { HOUR_MS, MINUTE_MS } from '../../../engine/units';
import { useNow } from '../../shell/ServerClock';
import { formatClock, formatDuration } from '../format/time';

export interface CountdownProps {
  /** Milliseconds since 1970. */
  to: number;
  /** Set before the time left, such as "in ". */
  prefix?: string;
  /** Shown once the moment has come. */
  done?: string;
}

/** On the server's time: `2 h 5 min`, and `59:59` within the last hour. */
export function Countdown({ to, prefix = '', done = 'now' }: CountdownProps): ReactElement {
  const leftMs = to - useNow();
  const left =
    leftMs < HOUR_MS ? formatClock(leftMs) : formatDuration(leftMs - (leftMs % MINUTE_MS));
  return <span className="figures">{leftMs > 0 ? prefix + left : done}</span>;
}
