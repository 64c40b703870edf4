import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../../ui/Button';
import type { TablePlay } from '../use-table-play';
import { TablePicker } from './TablePicker';

interface Props {
  tournamentId: string;
  play: TablePlay;
  /** The viewer came to watch, and not to a seat of their own. */
  spectator: boolean;
  onWatch: (table: number) => void;
  onResult: () => void;
}

/** In place of a player's buttons, for somebody who has no seat at this table. */
export function RailButtons(props: Props): ReactElement {
  const { tournamentId: id, play } = props;
  const { event, view } = play;
  return (
    <>
      {event && view && play.running && event.summary.tables > 0 && (
        <TablePicker tournamentId={id} event={event} view={view} onPick={props.onWatch} />
      )}
      {play.seat?.waitingFor === 'final-day' && (
        <ButtonLink to={`/tournaments/${id}`}>Flights and qualifiers</ButtonLink>
      )}
      {play.out && <Button onClick={props.onResult}>My result</Button>}
      {props.spectator && (play.ending.over || (event && !play.running)) && (
        <ButtonLink to={`/tournaments/${id}`}>Results</ButtonLink>
      )}
    </>
  );
}
