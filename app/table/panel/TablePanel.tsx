import type { ReactElement } from 'react';
import { dealOnOffer } from '../../deals/on-offer';
import { EndPracticeButton } from '../../practice/PracticeButton';
import type { TableTournament } from '../finish/own-result';
import type { People } from '../people/use-people';
import { AskForDeal, HandLog, Options } from '../on-demand';
import { EventPage } from '../screen/EventPage';
import type { TablePlay } from '../use-table-play';
import { ChatPage } from './ChatPage';
import { PanelBody } from './SidePanel';
import type { Panel } from './use-panel';
import type { NumberedRemark } from './use-remarks';

interface Props {
  page: Panel['page'];
  tournament: TableTournament;
  play: TablePlay;
  people: People;
  remarks: readonly NumberedRemark[];
  onSitOut: (() => void) | undefined;
}

/** The open page of the side panel. */
export function TablePanel({
  page,
  tournament,
  play,
  people,
  remarks,
  onSitOut,
}: Props): ReactElement {
  const { view, seat } = play;
  const deal = play.event && dealOnOffer(play.event.summary);
  switch (page) {
    case 'Chat':
      return <ChatPage tournamentId={tournament.id} play={play} people={people} />;
    case 'Hands':
      return <HandLog tournamentId={tournament.id} remarks={remarks} view={view} />;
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
