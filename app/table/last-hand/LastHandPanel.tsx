import { useEffect, useRef, type ReactElement } from 'react';
import { HANDS_ARCHIVED } from '../../archives/words';
import { Button } from '../../ui/Button';
import { formatCount } from '../../ui/format/numbers';
import { Icon } from '../../ui/Icon';
import { useJson } from '../use-json';
import { HandPicture } from './HandPicture';
import type { LastHand } from './last-hand';
import styles from './LastHandPanel.module.css';

interface Props {
  tournamentId: string;
  table: number;
  /** The hand that is being played, whose end makes a new last hand. */
  current: number | undefined;
  onClose: () => void;
}

/** The table's last hand, over the felt. It is not modal, so play can be followed behind it. */
export function LastHandPanel({ tournamentId, table, current, onClose }: Props): ReactElement {
  const path = `/tournaments/${tournamentId}/last-hand?table=${table}`;
  const answer = useJson<{ hand: LastHand | null; archived?: true }>(path, String(current));
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  const hand = answer?.hand;
  const why = answer?.archived ? HANDS_ARCHIVED : 'No hand has ended at this table yet.';

  return (
    <div
      ref={panel}
      className={styles.panel}
      role="dialog"
      aria-label="Last hand"
      tabIndex={0}
      onKeyDown={(event) => {
        if (event.key === 'Escape') onClose();
      }}
    >
      <div className={styles.heading}>
        <h2>Last hand {hand && <span className="muted">No. {formatCount(hand.number)}</span>}</h2>
        <Button variant="quiet" aria-label="Close the last hand" onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      {hand ? (
        <HandPicture tournamentId={tournamentId} hand={hand} label="How it ended" apart />
      ) : (
        <p className="muted small">{answer ? why : 'Loading…'}</p>
      )}
    </div>
  );
}
