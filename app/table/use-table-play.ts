import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { Occupant, TableView } from '../../engine/tournament/views/table-view';
import type { EventState } from '../../live/protocol';
import type { SendCommand } from '../live/messages';
import { useConnection, useEvent, useSeat, useTable } from '../live/state';
import { chipOffers, type ChipOffer } from './chip-offer';
import { holdUpOf, type HoldUp } from './hold-up';
import type { Standing, TableTournament } from './standing';
import { useFollowOn } from './use-follow-on';
import { useRank } from './use-rank';
import { useStanding } from './use-standing';
import { useTableSend } from './use-table-send';
import type { Toast } from './use-toast';
import { useTurn, type Turn } from './use-turn';

export interface TablePlay {
  event: EventState | null;
  view: TableView | null;
  seat: SeatView | null;
  standing: Standing | null;
  rank: number | null;
  /** The viewer at this table, or undefined for a spectator. */
  occupant: Occupant | undefined;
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
  const { state: seat } = useSeat(playing ? id : null);
  const standing = useStanding(id, playing, summary);

  const seated = seat?.status === 'playing';
  const table = seated ? seat.table : (watched ?? seat?.table ?? null);
  const { state: view } = useTable(id, table);
  useFollowOn(id, seated ? null : table, event, onWatch);
  const occupant = seated ? view?.occupants.find((other) => other.seat === seat.seat) : undefined;

  const rank = useRank(view, seated);
  const send = useTableSend(id, showToast);

  const holdUp = holdUpOf({ connection, tournament, event, loaded, inPlay, view });
  const mayAct = holdUp === null && occupant?.sittingOut === false;
  const turn = useTurn(view, occupant?.seat ?? null, mayAct, send);

  return {
    event,
    view,
    seat,
    standing,
    rank,
    occupant,
    out: !seated && standing !== null && !['waiting', 'playing'].includes(standing.status),
    running: summary?.state === 'running' || summary?.state === 'final_table',
    holdUp,
    offers: chipOffers(summary, seat, view),
    turn,
    send,
  };
}
