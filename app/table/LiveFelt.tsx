import { useEffect, useState, type ReactElement } from 'react';
import { gameOf } from '../../engine/cards/games';
import type { Occupant, TableView } from '../../engine/tournament/views/table-view';
import { SeatCard } from '../stats/SeatCard';
import { useChances } from './chances/use-chances';
import { TurnClock } from './controls/TurnClock';
import { Felt } from './felt/Felt';
import { isFinalTable } from './felt/look';
import { usePreferences } from './preferences';
import styles from './TournamentTable.module.css';
import type { TablePlay } from './use-table-play';

const EMPTY_TABLE: TableView = {
  number: 0,
  seatCount: 0,
  closed: false,
  occupants: [],
  hand: null,
  turn: null,
  own: null,
};

/** The felt with what only live play has: clocks, chances, and the reason for a wait. */
export function LiveFelt({
  tournamentId,
  play,
}: {
  tournamentId: string;
  play: TablePlay;
}): ReactElement {
  const { holdUp, occupant, event } = play;
  const view = play.view ?? EMPTY_TABLE;
  const [{ inBigBlinds }] = usePreferences();
  const sale = event?.summary.sale;
  const chances = useChances(view.hand);
  const [opened, setOpened] = useState<Occupant | null>(null);
  // A seat's card must not stand between the player and their turn.
  const ownTurn = occupant && view.turn?.legal.seat === occupant.seat ? view.turn.startedAt : null;
  useEffect(() => {
    if (ownTurn !== null) setOpened(null);
  }, [ownTurn]);
  const bigBlind = view.hand?.stakes.big ?? event?.summary.level.big ?? null;

  return (
    <div className={styles.felt} data-stale={holdUp?.urgent}>
      <Felt
        view={view}
        viewerSeat={occupant?.seat ?? null}
        bigBlind={inBigBlinds ? bigBlind : null}
        final={isFinalTable(view, event?.summary.entries ?? 0)}
        rebuys={sale !== undefined && sale.phase !== 'closed' && sale.terms.maxRebuys > 0}
        chances={chances}
        onSeat={setOpened}
        clock={
          view.turn && (
            <TurnClock key={view.turn.startedAt} tournamentId={tournamentId} turn={view.turn} />
          )
        }
      >
        <p className={styles.holdUp} role="status">
          {holdUp?.urgent === false && holdUp.text}
        </p>
      </Felt>
      {opened && (
        <SeatCard
          tournamentId={tournamentId}
          player={opened}
          game={gameOf(view.hand ?? event?.summary ?? {})}
          onClose={() => setOpened(null)}
        />
      )}
    </div>
  );
}
