import { useState, type ReactElement } from 'react';
import { gameOf } from '../../engine/cards/games';
import type { Occupant, TableView } from '../../engine/tournament/views/table-view';
import type { Seat } from '../../engine/units';
import { ReactionButton } from '../chat/ReactionButton';
import { useFrame } from '../shell/use-frame';
import type { Chance } from './chances/run-out';
import { TurnClock } from './controls/clocks/TurnClock';
import { Felt } from './felt/Felt';
import { isFinalTable } from './felt/look';
import { LastHandButton } from './last-hand/LastHandButton';
import { MomentBanner } from './moments/MomentBanner';
import type { Moment } from './moments/moments';
import { LazySeatCard } from './people/LazySeatCard';
import { SeatCompany } from './people/SeatCompany';
import type { People } from './people/use-people';
import type { Finale } from './finish/use-finale';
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

interface Props {
  tournamentId: string;
  play: TablePlay;
  people: People;
  finale: Finale;
  chances: ReadonlyMap<Seat, Chance> | null;
  moment: Moment | null;
  /** False for one of several tables while another has the viewer's attention. */
  inFront: boolean;
}

/** The felt with what only live play has: clocks, chances, and the reason for a wait. */
export function LiveFelt(props: Props): ReactElement {
  const { tournamentId, play, people, finale, chances, moment } = props;
  const { holdUp, occupant, event } = play;
  const view = finale.table ?? play.view ?? EMPTY_TABLE;
  const { viewer } = useFrame();
  const viewerAt =
    finale.table?.occupants.find(({ playerId }) => playerId === viewer?.id) ?? occupant;
  const [{ inBigBlinds }] = usePreferences();
  const sale = event?.summary.sale;
  const [opened, setOpened] = useState<Occupant | null>(null);
  // The card is modal, so it would lock the table that has come to the front.
  if (opened && !props.inFront) setOpened(null);
  const bigBlind = view.hand?.stakes.big ?? event?.summary.level.big ?? null;

  return (
    <div className={styles.felt} data-stale={holdUp?.urgent}>
      <Felt
        view={view}
        viewerSeat={viewerAt?.seat ?? null}
        bigBlind={inBigBlinds ? bigBlind : null}
        final={view !== EMPTY_TABLE && isFinalTable(view, finale.entries)}
        champions={finale.finished?.winners.map(({ playerId }) => playerId)}
        overBoard={
          <div className={styles.moment} role="status">
            {moment && <MomentBanner moment={moment} />}
          </div>
        }
        rebuys={sale !== undefined && sale.phase !== 'closed' && sale.terms.maxRebuys > 0}
        chances={chances}
        onSeat={setOpened}
        atSeat={({ playerId }) => <SeatCompany playerId={playerId} people={people} />}
        clock={
          // Unheard, the turn runs out all the same, so even a stopped clock would mislead.
          !holdUp?.urgent &&
          view.turn && (
            <TurnClock key={view.turn.startedAt} tournamentId={tournamentId} turn={view.turn} />
          )
        }
      >
        <p className={styles.holdUp} role="status">
          {holdUp?.urgent === false && !finale.finished && holdUp.text}
        </p>
      </Felt>
      {play.view && play.running && (
        <LastHandButton tournamentId={tournamentId} view={play.view} awaited={play.turn.awaited} />
      )}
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
