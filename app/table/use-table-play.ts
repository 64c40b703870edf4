import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { Occupant, TableView } from '../../engine/tournament/views/table-view';
import type { EventState } from '../../live/protocol';
import type { ChipRank } from '../clock/BlindClock';
import type { SendCommand } from '../shell/live/messages';
import { useConnection, useEvent, useSeat, useTable } from '../shell/live/state';
import type { Toast } from './alerts/use-toast';
import { chipOffers, type ChipOffer } from './controls/chips/chip-offer';
import { useTurn, type Turn } from './controls/use-turn';
import type { OwnResult, TableTournament } from './finish/own-result';
import { useFollowOn } from './finish/use-follow-on';
import { useOwnResult } from './finish/use-own-result';
import { holdUpOf, type HoldUp } from './hold-up';
import { useRank } from './screen/use-rank';
import { useEnding, type Ending } from './use-ending';
import { useTableSend } from './use-table-send';

export interface TablePlay {
  event: EventState | null;
  ending: Ending;
  view: TableView | null;
  seat: SeatView | null;
  standing: OwnResult | null;
  rank: ChipRank | null;
  /** The viewer at this table, or undefined for a spectator. */
  occupant: Occupant | undefined;
  /** The viewer is through to a later round or to the final day. */
  waiting: boolean;
  /** The viewer's entry has ended. */
  out: boolean;
  running: boolean;
  holdUp: HoldUp | null;
  offers: ChipOffer[];
  turn: Turn;
  send: SendCommand;
}

interface Options {
  tournament: TableTournament;
  /** Takes the viewer's seat, and shows their table for as long as they have one. */
  playing: boolean;
  watched: number | null;
  onWatch: (table: number) => void;
  showToast: (toast: Toast) => void;
}

/** All that one table needs from the socket and the database. */
export function useTablePlay(options: Options): TablePlay {
  const { tournament, playing, watched, onWatch, showToast } = options;
  const { id } = tournament;
  const connection = useConnection();
  const { state: event, loaded, inPlay } = useEvent(id);
  const summary = event?.summary;
  const ending = useEnding(tournament);
  const { state: seat } = useSeat(playing ? id : null);
  const standing = useOwnResult(id, playing, summary);

  // One who is through to a later stage has nothing to play just now, and may watch.
  const waiting = seat?.waitingFor !== undefined;
  const seated = seat?.status === 'playing' && !waiting;
  const table = seated ? seat.table : (watched ?? seat?.table ?? null);
  const { state: view } = useTable(id, table);
  useFollowOn(id, seated ? null : table, event, onWatch);
  const atOwnTable = seat?.status === 'playing' && table === seat.table;
  const occupant = atOwnTable
    ? view?.occupants.find((other) => other.seat === seat.seat)
    : undefined;

  const rank = useRank(view, seat, summary);
  const send = useTableSend(id, showToast);

  const holdUp = holdUpOf({
    connection,
    tournament,
    ending,
    event,
    loaded,
    inPlay,
    view,
    seat,
    standing,
  });
  const mayAct = holdUp === null && occupant?.sittingOut === false;
  const turn = useTurn(view, occupant?.seat ?? null, mayAct, send);

  return {
    event,
    ending,
    view,
    seat,
    standing,
    rank,
    occupant,
    waiting,
    out:
      !seated &&
      !waiting &&
      standing !== null &&
      !['waiting', 'playing', 'qualified'].includes(standing.status),
    running: summary?.state === 'running' || summary?.state === 'final_table',
    holdUp,
    offers: chipOffers(summary, seat, view),
    turn,
    send,
  };
}
