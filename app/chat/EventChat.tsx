import type { ReactElement } from 'react';
import { useEventChat } from '../shell/live/messages';
import type { PeopleFacts } from '../table/people/use-people';
import { useJson } from '../table/use-json';
import { Panel } from '../ui/layout/Panel';
import { Chat, eventChatProps } from './Chat';
import styles from './Chat.module.css';
import { useChannel } from './use-channel';

/** The chat of the whole event, away from the table. `entered` changes when the viewer enters or withdraws. */
export function EventChat({
  tournamentId,
  entered,
}: {
  tournamentId: string;
  entered: boolean;
}): ReactElement {
  const chat = useJson<PeopleFacts>(`/tournaments/${tournamentId}/people`, String(entered))?.chat;
  const channel = useChannel(chat?.event);
  useEventChat(tournamentId, channel.hear);
  return (
    <Panel flush>
      <div className={styles.onPage}>
        <Chat tournamentId={tournamentId} {...eventChatProps(channel, chat?.mayTalk ?? entered)} />
      </div>
    </Panel>
  );
}
