import type { ReactElement } from 'react';
import { AskForDeal } from '../../deals/AskForDeal';
import { EndPracticeButton } from '../../practice/PracticeButton';
import { useFrame } from '../../shell/use-frame';
import type { TableTournament } from '../finish/own-result';
import { EventPage } from '../screen/EventPage';
import type { TablePlay } from '../use-table-play';
import { Chat } from './Chat';
import { HandLog } from './HandLog';
import { Options } from './Options';
import { PanelBody } from './SidePanel';
import type { NumberedLine } from './use-chat-lines';
import type { Panel } from './use-panel';
import type { NumberedRemark } from './use-remarks';

interface Props {
  page: Panel['page'];
  tournament: TableTournament;
  play: TablePlay;
  lines: readonly NumberedLine[];
  remarks: readonly NumberedRemark[];
  onRead: () => void;
  onSitOut: (() => void) | undefined;
}

/** The open page of the side panel. */
export function TablePanel({
  page,
  tournament,
  play,
  lines,
  remarks,
  onRead,
  onSitOut,
}: Props): ReactElement {
  const { viewer } = useFrame();
  const { view, seat } = play;
  const deal = play.event?.summary.chop;
  switch (page) {
    case 'Chat':
      return (
        <Chat
          tournamentId={tournament.id}
          table={view?.number ?? null}
          viewerId={viewer?.id ?? null}
          onRail={view !== null && play.occupant === undefined}
          lines={lines}
          onRead={onRead}
        />
      );
    case 'Hands':
      return (
        <HandLog tournamentId={tournament.id} remarks={remarks} currentHand={view?.hand?.number} />
      );
    case 'Event':
      return (
        <EventPage
          offers={play.offers.filter(({ waitingHand }) => waitingHand === null)}
          tournamentId={tournament.id}
          title={tournament.name}
          summary={play.event?.summary}
          feed={play.ending.feed}
          rank={play.rank}
          onSitOut={onSitOut}
        >
          {deal && seat?.status === 'playing' && (
            <AskForDeal deal={deal} willing={seat.willing} send={play.send} />
          )}
          {tournament.practice && seat?.status === 'playing' && <EndPracticeButton />}
        </EventPage>
      );
    case 'Options':
      return (
        <PanelBody label="Options">
          <Options />
        </PanelBody>
      );
  }
}
