import type { ReactElement } from 'react';
import { useEventChat } from '../shell/live/messages';
import type { PeopleFacts } from '../table/people/use-people';
import { useJson } from '../table/use-json';
import { Panel } from '../ui/layout/Panel';
import { Chat, eventChatProps } from './Chat';
import styles from './Chat.module.css';
import { useChannel } from './use-channel';
import { useChatVersion } from './use-chat-version';

/** The chat of the whole event, away from the table. `entered` changes when the viewer enters or withdraws. */
export function EventChat({
  tournamentId,
  entered,
  entries,
}: {
  tournamentId: string;
  entered: boolean;
  entries: number;
}): ReactElement {
  const version = useChatVersion(tournamentId, entries);
  const path = `/tournaments/${tournamentId}/people`;
  const chat = useJson<PeopleFacts>(path, `${String(entered)} ${version}`)?.chat;
  const channel = useChannel(chat?.event, version);
  useEventChat(tournamentId, channel.hear);
  return (
    <Panel flush>
      <div className={styles.onPage}>
        <Chat tournamentId={tournamentId} {...eventChatProps(channel, chat?.mayTalk ?? entered)} />
      </div>
    </Panel>
  );
}
