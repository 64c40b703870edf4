import type { ReactElement } from 'react';
import { usePlayClock } from '../../../shell/live/clocks';
import { formatClock } from '../../../ui/format/time';
import { useTick } from '../../use-tick';

interface Props {
  tournamentId: string;
  /** In play time. */
  endsAt: number;
  label: string;
  className: string | undefined;
}

export function TimeLeft({ tournamentId, endsAt, label, className }: Props): ReactElement {
  const playNow = usePlayClock(tournamentId);
  useTick(250);
  return (
    <span className={className} role="timer" aria-label={label}>
      {formatClock(Math.max(0, endsAt - playNow()))}
    </span>
  );
}
