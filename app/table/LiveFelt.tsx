import { useState, type ReactElement } from 'react';
import { gameOf } from '../../engine/cards/games';
import type { Occupant, TableView } from '../../engine/tournament/views/table-view';
import { ReactionButton } from '../chat/ReactionButton';
import { useChances } from './chances/use-chances';
import { TurnClock } from './controls/TurnClock';
import { Felt } from './felt/Felt';
import { isFinalTable } from './felt/look';
import { LazySeatCard } from './people/LazySeatCard';
import { SeatCompany } from './people/SeatCompany';
import type { People } from './people/use-people';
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
  people,
}: {
  tournamentId: string;
  play: TablePlay;
  people: People;
}): ReactElement {
  const { holdUp, occupant, event } = play;
  const view = play.view ?? EMPTY_TABLE;
  const [{ inBigBlinds }] = usePreferences();
  const sale = event?.summary.sale;
  const chances = useChances(view.hand);
  const [opened, setOpened] = useState<Occupant | null>(null);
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
        atSeat={({ playerId }) => <SeatCompany playerId={playerId} people={people} />}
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
      {occupant && !view.closed && (
        <ReactionButton table={view.number} turn={play.turn.awaited} send={play.send} />
      )}
      {opened && (
        <LazySeatCard
          turn={play.turn.awaited}
          tournamentId={tournamentId}
          player={opened}
          game={gameOf(view.hand ?? event?.summary ?? {})}
          onClose={() => setOpened(null)}
        />
      )}
    </div>
  );
}
