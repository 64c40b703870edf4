import type { ReactElement } from 'react';
import type { TurnView } from '../../../../engine/tournament/views/table-view';
import { SECOND_MS } from '../../../../engine/units';
import { usePlayClock } from '../../../shell/live/clocks';
import { useTick } from '../../use-tick';
import styles from './TurnClock.module.css';

const CLOCK_NAMES: Record<TurnView['clock'], string> = {
  action: '',
  disconnect: 'Extra time ',
  'time-bank': 'Time bank ',
};
const SHORT_MS = 5000;

interface Props {
  tournamentId: string;
  turn: TurnView;
}

export function TurnClock({ tournamentId, turn }: Props): ReactElement {
  const playNow = usePlayClock(tournamentId);
  useTick(250);
  const wholeMs = turn.endsAt - turn.startedAt;
  const leftMs = Math.max(0, Math.min(wholeMs, turn.endsAt - playNow()));
  const bank = turn.clock === 'action' ? Math.floor(turn.timeBankMs / SECOND_MS) : 0;

  return (
    <span
      className={styles.clock}
      role="timer"
      aria-label="Time to act"
      data-part="tag"
      data-urgent={turn.clock !== 'action' || leftMs <= SHORT_MS}
    >
      <span className={styles.left} style={{ scale: `${leftMs / wholeMs} 1` }} />
      <span className={styles.name}>{CLOCK_NAMES[turn.clock]}</span>
      {Math.ceil(leftMs / SECOND_MS)}s
      {bank > 0 && (
        <span className={styles.bank} title="Time bank">
          {' '}
          +{bank}
          <span className="visually-hidden"> in the time bank</span>
        </span>
      )}
    </span>
  );
}
