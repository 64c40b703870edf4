import { useState, type ReactElement } from 'react';
import { Chat, eventChatProps } from '../../chat/Chat';
import styles from '../../chat/Chat.module.css';
import type { People } from '../people/use-people';
import type { TablePlay } from '../use-table-play';
import { Unread } from './SidePanel';

interface Props {
  tournamentId: string;
  play: TablePlay;
  people: People;
}

/** The table's chat and the whole event's, one at a time. */
export function ChatPage({ tournamentId, play, people }: Props): ReactElement {
  const { view, occupant } = play;
  const { tableChat, eventChat } = people;
  const [chosen, choose] = useState<'table' | 'event' | null>(null);
  const isOut = play.out ? play.standing?.status === 'out' : people.wasOut;
  const onRail = view !== null && !occupant && !(isOut && people.talkWhenOut);
  const over = play.ending.over;
  // Until the viewer chooses, it opens where they can talk or where the news is.
  const [newsInEvent] = useState(eventChat.unread && !tableChat.unread);
  const inEvent = chosen ? chosen === 'event' : over || newsInEvent;

  return (
    <>
      <div className={styles.channels} role="group" aria-label="Which chat">
        <button type="button" aria-pressed={!inEvent} onClick={() => choose('table')}>
          This table{inEvent && tableChat.unread && <Unread />}
        </button>
        <button type="button" aria-pressed={inEvent} onClick={() => choose('event')}>
          Everyone{!inEvent && eventChat.unread && <Unread />}
        </button>
      </div>
      <Chat
        tournamentId={tournamentId}
        {...(inEvent
          ? eventChatProps(eventChat, people.mayTalkInEvent)
          : {
              table: view?.number ?? null,
              channel: tableChat,
              hint: onRail
                ? 'Players do not hear what spectators say.'
                : 'Nobody has said anything yet.',
              placeholder: onRail ? 'Say it to the spectators' : 'Say it to the table',
              closed: over
                ? 'This table has closed.'
                : view
                  ? undefined
                  : 'There is no table to talk to just now.',
            })}
      />
    </>
  );
}
