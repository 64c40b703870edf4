import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import corner from '../felt/round-button.module.css';
import { LastHandPanel } from '../on-demand';
import styles from '../TournamentTable.module.css';

interface Props {
  tournamentId: string;
  view: TableView;
  /** Names the viewer's turn, which the picture must not stand in the way of. */
  awaited: string | null;
}

export function LastHandButton({ tournamentId, view, awaited }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (awaited !== null) setOpen(false);
  }, [awaited]);

  return (
    <>
      <button
        ref={button}
        type="button"
        className={clsx(corner.round, styles.lastHand)}
        aria-label="Last hand"
        title="Last hand"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M3.5 12a8.5 8.5 0 1 0 2.6-6.1L3.5 8.5M3.5 4v4.5H8M9.5 8.5h5v7h-5z" />
        </svg>
      </button>
      {open && (
        <LastHandPanel
          tournamentId={tournamentId}
          table={view.number}
          current={view.hand?.number}
          onClose={() => {
            setOpen(false);
            button.current?.focus();
          }}
        />
      )}
    </>
  );
}
